import { type GameName, GAMES } from "../../games/index.ts";
import { t } from "../../messages/index.ts";
import { Picture } from "../../ui/Picture.tsx";
import "./gameChoice.css";

interface GameBadgeProps {
  name: GameName;
  /** Describes one way to play the game. */
  about?: { blurb: string; players: string };
}

export function GameBadge({ name, about }: GameBadgeProps) {
  const { title } = t.games[name];
  const { blurb, players } = about ?? t.games[name];
  return (
    <span class="row game-badge">
      <Picture class="game-emblem" shapes={GAMES[name].emblem} />
      <span>
        <strong>{title}</strong>
        <span class="eyebrow">{players}</span>
        <span class="note">{blurb}</span>
      </span>
    </span>
  );
}
