import { type GameName, GAMES, mainGameOf } from "../../games/index.ts";
import { t } from "../../messages/index.ts";
import { type Choice, firstChoice, MAIN_GAMES, waysToPlay } from "./choices.ts";
import { GameBadge } from "./GameBadge.tsx";

interface GameChoicesProps {
  chosen: Choice;
  /** What a tap on a game chooses, if not its usual first choice. */
  choiceFor?: (game: GameName) => Choice | undefined;
  onChoose: (choice: Choice) => void;
}

export function GameChoices(props: GameChoicesProps) {
  return (
    <div class="stack" role="group" aria-label={t.home.game}>
      {MAIN_GAMES.map((game) => <GameChoice key={game} game={game} {...props} />)}
    </div>
  );
}

function GameChoice({ game, chosen, choiceFor, onChoose }: GameChoicesProps & { game: GameName }) {
  const isChosen = mainGameOf(chosen.game) === game;
  const preset = chosen.preset ?? GAMES[chosen.game].presets?.usual;
  const ways = waysToPlay(game);
  const labels: Partial<Record<GameName, string>> = t.ways;
  const about = isChosen ? { ...t.games[chosen.game], ...preset && t.presets[preset] } : undefined;
  return (
    <div class="panel game-choice" data-chosen={isChosen}>
      <button
        type="button"
        aria-pressed={isChosen}
        onClick={() => onChoose(isChosen ? chosen : choiceFor?.(game) ?? firstChoice(game))}
      >
        <GameBadge name={game} about={about} />
      </button>
      {ways.length > 1 && (
        <div class="game-ways" role="group" aria-label={t.home.waysToPlay}>
          {ways.map((way) => (
            <button
              key={way.preset ?? way.game}
              type="button"
              aria-pressed={way.game === chosen.game && way.preset === preset}
              onClick={() => onChoose(way)}
            >
              {way.preset ? t.presets[way.preset].label : labels[way.game]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
