import { timeOf } from "../../knowledge/entries.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { EndAsDecided } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";
import { Say } from "./Script.tsx";
import { NarratorSwitch } from "./useCue.tsx";

/** The night's secrets wait until the master has seen that all eyes are closed. */
export function Nightfall({ onClosed }: { onClosed: () => void }) {
  const { desk, square } = useConsole();
  return (
    <Desk
      when={timeOf(square!)}
      title={t.master.nightfall}
      picture="werewolf"
      action={{ label: t.master.eyesAreClosed, run: onClosed }}
    >
      <Say lines={[t.master.nightFalls]} large />
      {desk.isDecided && <EndAsDecided />}
      <NarratorSwitch />
    </Desk>
  );
}
