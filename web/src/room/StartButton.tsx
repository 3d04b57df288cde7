import { useSignal } from "@preact/signals";
import { useContext, useId } from "preact/hooks";
import { t } from "../messages/index.ts";
import type { SeatView, Start } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { SoundCheckDue } from "./closedEyes.ts";
import { useRoom } from "./context.ts";
import { useObstacle } from "./useObstacle.ts";

/** Starts the next game, or says what stands in its way. */
export function StartButton({ label }: { label: string }) {
  const { room, present, you, online, isOffline, send } = useRoom();
  const obstacle = useObstacle();
  const reasonId = useId();
  const isAsking = useSignal(false);
  const SoundCheck = useContext(SoundCheckDue), isChecking = useSignal(false);
  const canLeaveOut = room.tools.includes("send-home");
  const absent = canLeaveOut ? present.filter((it) => it.id !== you && isOffline(it)) : [];
  const start = (absent?: Start["absent"]) => send({ type: "start", ...absent && { absent } });
  function goOn() {
    isChecking.value = false;
    if (absent.length > 0) isAsking.value = true;
    else start();
  }
  return (
    <>
      {obstacle && <p id={reasonId} class="note centred">{obstacle}</p>}
      <Button
        look="primary"
        disabled={!online || obstacle !== null}
        describedBy={obstacle ? reasonId : undefined}
        onClick={() => SoundCheck ? isChecking.value = true : goOn()}
      >
        {label}
      </Button>
      {isChecking.value && SoundCheck && (
        <SoundCheck
          onPassed={goOn}
          onClose={() => isChecking.value = false}
        />
      )}
      {isAsking.value && (
        <Absentees
          absent={absent}
          start={start}
          onClose={() => isAsking.value = false}
        />
      )}
    </>
  );
}

interface AbsenteesProps {
  absent: SeatView[];
  start: (absent?: Start["absent"]) => void;
  onClose: () => void;
}

function Absentees({ absent, start, onClose }: AbsenteesProps) {
  const { bots, seatsWithoutPhones } = useRoom().room.abilities;
  const text = t.room.absent;
  if (absent.length === 0) {
    return (
      <Sheet key="back" title={text.allBack} onClose={onClose}>
        <Button look="primary" onClick={() => start()}>{t.lobby.start}</Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={text.title} onClose={onClose}>
      <p role="status">{text.offline(absent.map(({ name }) => name))}</p>
      <Button look="primary" onClick={onClose}>{text.wait}</Button>
      <Button onClick={() => start("leave-out")}>{text.leaveOut}</Button>
      {bots && <Button icon="bot" onClick={() => start("bots")}>{text.bots}</Button>}
      {seatsWithoutPhones && <Button onClick={() => start("deal-in")}>{text.dealIn}</Button>}
    </Sheet>
  );
}
