import { t } from "../../messages/index.ts";
import type { PlayedCard } from "../../protocol.gen.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Result, RESULTS } from "./Result.tsx";
import { Stage } from "./Stage.tsx";
import { useTaboo } from "./useTaboo.ts";
import "./Review.css";

/** After a turn. The last card comes first, since it is the one most often in doubt. */
export function Review() {
  const { view, me, isHost, giver } = useTaboo();
  const text = t.taboo.review;
  const isLastTurn = view.nextGiver === null || view.cardsLeft === 0;
  const foot = me?.mayEndReview || (me && isHost)
    ? (
      <MoveButton move={{ type: "end-review", turn: view.turn }}>
        {isLastTurn ? text.finish : text.done}
      </MoveButton>
    )
    : <p class="note centred">{text.waiting(giver)}</p>;
  return (
    <Stage title={text.title} foot={foot}>
      <p class="note">{text.hint}</p>
      {view.played
        .map((played, index) => <ReviewedCard key={index} word={index + 1} played={played} />)
        .reverse()}
    </Stage>
  );
}

function ReviewedCard({ word, played: { card, result } }: { word: number; played: PlayedCard }) {
  const { view, me, online, play } = useTaboo();
  return (
    <div class="panel reviewed" role="group" aria-label={card.secret}>
      <bdi class="card-word">{card.secret}</bdi>
      <bdi class="note">{card.disallowed.join(" · ")}</bdi>
      <div class="reviewed-results">
        {RESULTS.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === result}
            disabled={!me || !online}
            onClick={() => play({ type: "correct", turn: view.turn, word, result: choice })}
          >
            <Result result={choice} />
          </button>
        ))}
      </div>
    </div>
  );
}
