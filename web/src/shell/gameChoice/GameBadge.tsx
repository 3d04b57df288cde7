import { type GameName, GAMES } from "../../games/index.ts";
import { t } from "../../messages/index.ts";
import { Picture } from "../../ui/Picture.tsx";
import "./gameChoice.css";

export function GameBadge({ name }: { name: GameName }) {
  const { title, blurb, players } = t.games[name];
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
