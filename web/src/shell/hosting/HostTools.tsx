import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Switch } from "../../ui/fields.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { AddPlayers } from "../lobby/AddPlayers.tsx";
import { useGameModule } from "../useGameModule.ts";
import { EndGame } from "./EndGame.tsx";
import { NarratorSwitch } from "./PhoneNarrator.tsx";

const EXTRA_SECONDS = 30;

export function HostTools({ onDone }: { onDone: () => void }) {
  const { room, online, send } = useRoom();
  const { match, step } = room;
  const text = t.room.tools;
  return (
    <>
      {match !== null && step !== null && <StepTools at={{ match, step }} onDone={onDone} />}
      {match !== null && !room.over && <AddLatecomers />}
      <Switch
        label={text.lock}
        hint={text.lockHint}
        value={room.locked}
        disabled={!online}
        onChange={(locked) => send({ type: "lock", locked })}
      />
      <Switch
        label={text.chat}
        hint={text.chatHint}
        value={!room.chatOff}
        disabled={!online}
        onChange={(enabled) => send({ type: "set-chat", enabled })}
      />
      <NarratorSwitch />
      <EndGame onDone={onDone} />
    </>
  );
}

function AddLatecomers() {
  const { room } = useRoom();
  const game = useGameModule(room.game);
  const takesLatecomers = typeof game === "object" && game.JoinOptions;
  if (!takesLatecomers || !room.abilities.seatsWithoutPhones) return null;
  return (
    <SheetButton icon="people" title={t.lobby.addPlayers} label={t.lobby.addPlayers}>
      <AddPlayers />
    </SheetButton>
  );
}

function StepTools({ at, onDone }: { at: { match: number; step: number }; onDone: () => void }) {
  const { room: { paused, timed }, online, send } = useRoom();
  const text = t.room.tools;

  async function togglePause() {
    if (await send({ type: "set-paused", ...at, paused: !paused })) onDone();
  }

  async function addTime() {
    const isAdded = await send({ type: "add-time", ...at, seconds: EXTRA_SECONDS });
    if (isAdded) toast(text.timeAdded(EXTRA_SECONDS));
  }

  return (
    <>
      <div class="button-pair">
        <Button icon={paused ? "play" : "pause"} disabled={!online} onClick={togglePause}>
          {paused ? text.resume : text.pause}
        </Button>
        <Button icon="history" disabled={!online || !timed} onClick={addTime}>
          {text.addTime(EXTRA_SECONDS)}
        </Button>
      </div>
      {/* A new key closes the confirmation, so a late tap cannot skip the next step. */}
      <ConfirmButton
        key={at.step}
        label={text.skip}
        warning={text.skipWarning}
        onConfirm={async () => await send({ type: "skip-step", ...at }) && onDone()}
      />
    </>
  );
}
