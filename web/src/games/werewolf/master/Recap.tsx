import { Recap as PlainRecap } from "../ending/Ending.tsx";
import { t } from "../messages/index.ts";
import { useGameMaster } from "./useGameMaster.ts";

/** A past game, with the master's review. */
export function Recap() {
  const game = useGameMaster();
  const review = game.view.console?.review;
  return (
    <PlainRecap game={game}>
      {review && (
        <section class="panel list review">
          <h2>{t.master.review.title}</h2>
          <strong>{t.master.review.stars(review.rating)}</strong>
          {review.comment && <p dir="auto">{review.comment}</p>}
        </section>
      )}
    </PlainRecap>
  );
}
