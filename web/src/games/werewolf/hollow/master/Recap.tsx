import { t } from "../../../../messages/index.ts";
import { Recap as PlainRecap } from "../Ending.tsx";
import { useMastered } from "./useMastered.ts";

/** A past game, with the master's review. */
export function Recap() {
  const review = useMastered().view.console?.review;
  return (
    <PlainRecap>
      {review && (
        <section class="panel review">
          <h2>{t.master.review.title}</h2>
          <strong>{t.master.review.stars(review.rating)}</strong>
          {review.comment && <p dir="auto">{review.comment}</p>}
        </section>
      )}
    </PlainRecap>
  );
}
