import { timeOf } from "../../knowledge/entries.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { Desk } from "./Desk.tsx";
import { Say } from "./Script.tsx";
import { NarratorSwitch } from "./useCue.tsx";

/** The night's secrets wait until the master has seen that all eyes are closed. */
export function Nightfall({ onClosed }: { onClosed: () => void }) {
  const { square } = useConsole();
  return (
    <Desk
      when={timeOf(square!)}
      title={t.master.nightfall}
      picture="werewolf"
      action={{ label: t.master.eyesAreClosed, run: onClosed }}
    >
      <Say lines={[t.master.nightFalls]} large />
      <NarratorSwitch />
    </Desk>
  );
}
