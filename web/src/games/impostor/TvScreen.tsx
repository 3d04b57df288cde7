import { Countdown } from "../../room/Countdown.tsx";
import { useNarration } from "../../tv/narration.ts";
import { Confetti, useHour } from "../../tv/Scenery.tsx";
import { useBed, useLastSeconds } from "../../tv/useSoundtrack.ts";
import { useExplanation } from "./Ending.tsx";
import { Players } from "./Players.tsx";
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
  const { view, when } = useImpostor();
  const { step, result } = view;
  const explanation = useExplanation();
  useHour(step === "over" ? "night" : step === "look" || step === "clue" ? "day" : "dusk");

  return (
    <div class="tv-impostor">
      <Voice />
      {result && result !== "too-few" && <Confetti />}
      <div class="tv-middle">
        <p class="eyebrow">{when}</p>
        <h1>{useHeadline()}</h1>
        {explanation.length > 0 && <p>{explanation.join(" ")}</p>}
        <ul>{view.choices.map((word) => <li key={word} class="panel">{word}</li>)}</ul>
        <Countdown timer={view.timer} />
      </div>
      <Players />
    </div>
  );
}
