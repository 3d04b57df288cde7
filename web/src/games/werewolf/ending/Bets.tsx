import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "../news/History.css";

/** How everyone's bets of the night came out, the best first. */
export function Bets({ game: { betScores, nameOf } }: { game: WerewolfGame }) {
  const text = t.night.scores;
  if (betScores.length === 0) return null;
  return (
    <section class="panel story">
      <h2>{text.title}</h2>
      <ol>
        {betScores.map(({ player, right, made }) => (
          <li key={player}>{text.score(nameOf(player), right, made)}</li>
        ))}
      </ol>
    </section>
  );
}

/** The viewer's own score, if they placed a bet. */
export function MyBets({ game: { betScores, players } }: { game: WerewolfGame }) {
  const mine = betScores.find(({ player }) => players[player]?.isMe);
  return mine ? <p class="note centred">{t.night.scores.mine(mine.right, mine.made)}</p> : null;
}
