import { type GameName, mainGameOf } from "../../games/index.ts";
import { t } from "../../messages/index.ts";
import { Segments } from "../../ui/fields.tsx";
import { MAIN_GAMES, wayOf, waysToPlay } from "./choices.ts";
import { GameBadge } from "./GameBadge.tsx";

interface GameChoicesProps {
  chosen: GameName;
  /** `isWay` if the host has said how to play it, and not only tapped the game. */
  onChoose: (game: GameName, isWay: boolean) => void;
}

export function GameChoices(props: GameChoicesProps) {
  return (
    <div class="stack" role="group" aria-label={t.home.game}>
      {MAIN_GAMES.map((game) => <GameChoice key={game} game={game} {...props} />)}
    </div>
  );
}

function GameChoice({ game, chosen, onChoose }: GameChoicesProps & { game: GameName }) {
  const isChosen = mainGameOf(chosen) === game, ways = waysToPlay(game);
  const labels: Partial<Record<GameName, string>> = t.ways;
  return (
    <div class="panel game-choice" data-chosen={isChosen}>
      <button
        type="button"
        aria-pressed={isChosen}
        onClick={() => onChoose(isChosen ? wayOf(chosen) : game, isChosen)}
      >
        <GameBadge name={game} about={isChosen ? t.games[wayOf(chosen)] : undefined} />
      </button>
      {ways.length > 1 && (
        <Segments
          label={t.home.waysToPlay}
          value={wayOf(chosen)}
          options={ways}
          describe={(way) => labels[way] ?? t.usualWay}
          onChange={(way) => onChoose(way, true)}
        />
      )}
    </div>
  );
}
