import { timeOf } from "../../knowledge/entries.ts";
import { isSecret } from "../../knowledge/sentences.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { EndAsDecided } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";
import { Say } from "./Script.tsx";
import { NarratorSwitch } from "./useCue.tsx";

/** The night's secrets wait until the master has seen that all eyes are closed. */
export function Nightfall({ onClosed }: { onClosed: () => void }) {
  const { square, plays } = useConsole();
  const hasBegun = plays.some(({ outcome }) =>
    outcome.turn === square!.turn && isSecret(outcome.call)
  );
  return (
    <Desk
      when={timeOf(square!)}
      title={t.master.nightfall}
      picture="werewolf"
      action={{ label: t.master.eyesAreClosed, run: onClosed }}
    >
      <Say lines={[hasBegun ? t.master.closeAgain : t.master.nightFalls]} large />
      <EndAsDecided />
      <NarratorSwitch />
    </Desk>
  );
}
