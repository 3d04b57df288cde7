import { ActionButton } from "../../parts/Action.tsx";
import { Tally } from "../../parts/Tally.tsx";
import { GhostBanner, useGuess } from "../ending/Guess.tsx";
import { LatestNews } from "../news/LatestNews.tsx";
import { t } from "../messages/index.ts";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { happening, runningTally, stepNotes } from "./wording.ts";
import { Talk } from "../talk/Talk.tsx";

/** A dead player follows the game, and guesses at the wolves unless all roles are shown. */
export function Ghost({ game }: { game: TimedGame }) {
  const { selection, main } = useGuess(game, game.guess, game.sendGuess);
  const hint = `${t.werewolf.deadHint} ${happening(game)}`;
  return (
    <Turn game={game} title={t.werewolf.youAreDead} hint={hint} main={main}>
      {game.ghostAction && <ActionButton action={game.ghostAction} look="plain" />}
      <GhostBanner mayGuess={Boolean(selection)} />
      <VillageGrid game={game} selection={selection} noteOn={stepNotes(game)} />
      <Tally {...runningTally(game)} />
      <Talk game={game} />
      <LatestNews game={game} />
    </Turn>
  );
}
