import { Figure } from "../../../ui/Figure.tsx";
import { Fitted } from "../../../ui/Fitted.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "./Awards.css";

export function Awards({ game: { awards, players } }: { game: WerewolfGame }) {
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={t.awards.title}>
      {awards.map(({ title, player, count }) => (
        <li key={title} class="panel">
          <Figure figure={players[player]!.figure} number={player + 1} />
          <Fitted class="eyebrow">{t.awards.each[title].title}</Fitted>
          <Fitted class="award-name">{players[player]!.name}</Fitted>
          <span class="note">{t.awards.each[title].why(count)}</span>
        </li>
      ))}
    </ul>
  );
}
