import type { PlayedCard } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Result } from "./Result.tsx";
import { Stage } from "./Stage.tsx";
import { useTaboo } from "./useTaboo.ts";
import "./Review.css";

/** After a turn. The last card comes first, since it is the one most often in doubt. */
export function Review() {
  const { view, me, isHost, settings, giver } = useTaboo();
  const { room, seat } = useRoom();
  const host = seat(room.host)?.name ?? t.lobby.host;
  const text = t.taboo.review;
  const isLastTurn = view.nextGiver === null || view.cardsLeft === 0;
  const foot = me?.mayEndReview || isHost
    ? (
      <MoveButton move={{ type: "end-review", turn: view.turn }}>
        {isLastTurn ? text.finish : text.done}
      </MoveButton>
    )
    : <p class="note centred">{text.waiting(settings.hostControls ? host : giver)}</p>;
  return (
    <Stage title={text.title} foot={foot}>
      <p class="note">{settings.hostControls ? text.hostsHint : text.hint}</p>
      {view.played
        .map((played, index) => <ReviewedCard key={index} word={index + 1} played={played} />)
        .reverse()}
    </Stage>
  );
}

function ReviewedCard({ word, played: { card, result } }: { word: number; played: PlayedCard }) {
  const { view, hasControls, online, play } = useTaboo();
  // A free skip and a card that ran out of time both score nothing.
  const noPoint = result === "skipped" ? result : "timed-out";
  return (
    <div class="panel reviewed" role="group" aria-label={card.secret}>
      <bdi class="card-word">{card.secret}</bdi>
      <bdi class="note">{card.disallowed.join(" · ")}</bdi>
      <div class="reviewed-results">
        {(["completed", "discarded", noPoint] as const).map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === result}
            disabled={!hasControls || !online}
            onClick={() => play({ type: "correct", turn: view.turn, word, result: choice })}
          >
            <Result result={choice} />
          </button>
        ))}
      </div>
    </div>
  );
}
