import { useSignal } from "@preact/signals";
import { ActionButton } from "../../../parts/Action.tsx";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";

const RATINGS = [1, 2, 3, 4, 5];
const LONGEST_COMMENT = 500;

export function ReviewForm() {
  const { desk: { review: saved }, command } = useConsole();
  const rating = useSignal(saved?.rating ?? 0);
  const comment = useSignal(saved?.comment ?? "");
  const text = t.master.review;

  const review = {
    rating: rating.value,
    comment: comment.value.trim() || null,
    dysfunctionFound: false,
  };
  const isSaved = saved?.rating === review.rating && saved.comment === review.comment;
  const save = { label: text.save, run: () => command({ type: "write-review", review }) };
  return (
    <section class="panel list review" aria-label={text.title}>
      <h2>{text.title}</h2>
      <div class="stars" role="group" aria-label={text.rating}>
        {RATINGS.map((stars) => (
          <button
            key={stars}
            type="button"
            aria-label={text.stars(stars)}
            aria-pressed={stars === rating.value}
            onClick={() => rating.value = stars}
          >
            {stars <= rating.value ? "★" : "☆"}
          </button>
        ))}
      </div>
      {rating.value > 0 && (
        <>
          <label class="field">
            {text.comment}
            <textarea
              class="input"
              dir="auto"
              maxLength={LONGEST_COMMENT}
              value={comment.value}
              onInput={(event) => comment.value = event.currentTarget.value}
            />
          </label>
          <ActionButton look="plain" action={isSaved ? { label: text.saved } : save} />
        </>
      )}
    </section>
  );
}
