import { t } from "../../../../messages/index.ts";
import { Aftermath, resultOf } from "../Ending.tsx";
import { useMastered } from "./useMastered.ts";

/** A past game: its result, the master's review and the whole story. */
export function Recap() {
  const { view, square } = useMastered();
  const { title, reason } = resultOf(square);
  const review = view.console?.review;
  return (
    <>
      <div class="centred">
        <h2>{title}</h2>
        <p class="note">{reason}</p>
      </div>
      <Aftermath>
        {review && (
          <section class="panel review">
            <h2>{t.master.review.title}</h2>
            <strong>{t.master.review.stars(review.rating)}</strong>
            {review.comment && <p dir="auto">{review.comment}</p>}
          </section>
        )}
      </Aftermath>
    </>
  );
}
