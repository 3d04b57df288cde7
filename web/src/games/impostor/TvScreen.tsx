import { lastOf } from "../../lists.ts";
import { useRoom } from "../../room/context.ts";
import { Countdown } from "../../room/Countdown.tsx";
import { useNarration } from "../../tv/narration.ts";
import { Confetti, useHour } from "../../tv/Scenery.tsx";
import { useBed, useLastSeconds } from "../../tv/useSoundtrack.ts";
import { Crowd, type Onlooker } from "../../ui/Crowd.tsx";
import { useExplanation } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { useHeadline, useImpostor } from "./useImpostor.ts";
import "./impostor.css";

const CUES = {
  look: "chime",
  clue: "tick",
  vote: "drum",
  guess: "knell",
  over: "fanfare",
} as const;

export function Voice() {
  const { view: { step, promptId, timer } } = useImpostor();
  const text = [useHeadline(), ...useExplanation()].join(" ");
  useNarration([{ key: String(promptId), text, cue: CUES[step], isShown: true }]);
  // The music stops while people speak.
  useBed(step === "over" ? "lobby" : step === "look" ? "day" : null);
  useLastSeconds(timer);
  return null;
}

export function TvScreen() {
  const { seat } = useRoom();
  const { view, when, nameOf, wordsOf } = useImpostor();
  const { step, order, awaited, ballots, result } = view;
  const explanation = useExplanation();
  useHour(step === "over" ? "night" : step === "look" || step === "clue" ? "day" : "dusk");

  function onlookerOf(id: number, position: number): Onlooker {
    const votes = ballots.filter(({ candidate }) => candidate === id).length;
    const isDone = (step === "look" || step === "vote") && !awaited.includes(id);
    return {
      number: position + 1,
      name: nameOf(id),
      figure: seat(id)?.figure ?? 0,
      isLit: step === "clue" ? awaited.includes(id) : id === view.impostor,
      count: votes > 0 ? { value: votes, label: t.parts.votes(votes) } : undefined,
      mark: isDone ? { icon: "check", label: t.impostor.status[step] } : undefined,
      remark: lastOf(wordsOf(id)),
    };
  }

  return (
    <div class="tv-impostor" data-rows={order.length > 7 ? 2 : 1}>
      <Voice />
      {result && result !== "too-few" && <Confetti />}
      <div class="tv-middle">
        <p class="eyebrow">{when}</p>
        <h1>{useHeadline()}</h1>
        {explanation.length > 0 && <p>{explanation.join(" ")}</p>}
        <ul>{view.choices.map((word) => <li key={word} class="panel">{word}</li>)}</ul>
        <Countdown timer={view.timer} />
      </div>
      <Crowd label={t.parts.players} people={order.map(onlookerOf)} mostInARow={7} />
    </div>
  );
}
