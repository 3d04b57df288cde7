import { timeOf } from "../../knowledge/entries.ts";
import { isSecret } from "../../knowledge/sentences.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { nightWords } from "./calls.ts";
import { EndAsDecided } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";
import { Say } from "./Script.tsx";
import { NarratorSwitch } from "./useCue.tsx";

/** The night's secrets wait until the master has seen that all eyes are closed. */
export function Nightfall({ onClosed }: { onClosed: () => void }) {
  const { square, plays, onACall } = useConsole(), words = nightWords(onACall);
  const hasBegun = plays.some(({ outcome }) =>
    outcome.turn === square!.turn && isSecret(outcome.call)
  );
  return (
    <Desk
      when={timeOf(square!)}
      title={t.master.nightfall}
      picture="werewolf"
      action={{ label: words.eyesAreClosed, run: onClosed }}
    >
      <Say lines={[hasBegun ? words.closeAgain : words.nightFalls]} large />
      <EndAsDecided />
      <NarratorSwitch />
    </Desk>
  );
}
