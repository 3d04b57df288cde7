import { GAME_NAMES, type GameName } from "../../games/index.ts";
import { t } from "../../messages/index.ts";
import { GameBadge } from "./GameBadge.tsx";

interface GameChoicesProps {
  chosen: string;
  onChoose: (game: GameName) => void;
}

export function GameChoices({ chosen, onChoose }: GameChoicesProps) {
  return (
    <div class="stack" role="group" aria-label={t.home.game}>
      {GAME_NAMES.map((name) => (
        <button
          key={name}
          class="panel game-choice"
          type="button"
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          <GameBadge name={name} />
        </button>
      ))}
    </div>
  );
}
