import { Figure } from "../../../ui/Figure.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "./Awards.css";

export function Awards({ game: { awards, players } }: { game: WerewolfGame }) {
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={t.narrator.awardsTitle}>
      {awards.map(({ title, player, count }) => (
        <li key={title} class="panel">
          <Figure figure={players[player]!.figure} number={player + 1} />
          <strong class="eyebrow">{t.narrator.awards[title].title}</strong>
          <bdi class="one-line">{players[player]!.name}</bdi>
          <span class="note">{t.narrator.awards[title].why(count)}</span>
        </li>
      ))}
    </ul>
  );
}
