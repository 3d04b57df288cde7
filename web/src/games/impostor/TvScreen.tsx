import { lastOf } from "../../lists.ts";
import { useRoom } from "../../room/context.ts";
import { Countdown } from "../../room/Countdown.tsx";
import { type Line, useNarration } from "../../tv/narration.ts";
import { Confetti, useHour } from "../../tv/Scenery.tsx";
import { Shrunk } from "../../tv/Shrunk.tsx";
import { useBed, useLastSeconds } from "../../tv/useSoundtrack.ts";
import { fatesOf } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { Players } from "./Players.tsx";
import { useHeadline, useImpostor } from "./useImpostor.ts";
import "./impostor.css";

const CUES = {
  look: "chime",
  clue: "tick",
  vote: "drum",
  count: "roll",
  guess: "knell",
  judge: "chime",
  result: "knell",
  over: "fanfare",
} as const;

/** What the TV says under its headline. */
function useDetails() {
  const { view: { step, played, judged, category, looking, choices }, nameOf } = useImpostor();
  const last = played[played.length - 1]!, text = t.impostor;
  if (step === "result") return fatesOf(last, nameOf);
  if (step === "over") return [...fatesOf(last, nameOf), text.wordWas(last.word)];
  if (judged) {
    return [text.wordWas(judged.word), ...judged.guess ? [text.wrongGuess(judged.guess)] : []];
  }
  if (step === "count" || choices.length > 0) return [];
  const told = looking === null ? [] : [text.again.told(nameOf(looking))];
  return [...category ? [`${text.category(category)}.`] : [], ...told];
}

/** Gives the page of the introduction that it is telling, if any. */
function useVoice() {
  const { view: { step, promptId, timer, newcomers, said }, nameOf } = useImpostor();
  const headline = useHeadline(), details = useDetails();
  const text = step === "clue" || step === "vote" ? headline : [headline, ...details].join(" ");
  const { onACall } = useRoom().room;
  // On a call the hand is on the same screen, and its reader turns the pages.
  const pages = newcomers.length > 0 && !onACall ? t.impostor.rules : [];
  const clue = step === "clue" || step === "vote" ? lastOf(said) : undefined;
  const [told] = useNarration<Line & { title?: string }>([
    ...pages.map((page, at) => ({ ...page, key: `rules/${at}`, isShown: true })),
    ...clue?.word
      ? [{ key: `clue/${promptId}`, text: t.impostor.addressed(nameOf(clue.player), clue.word) }]
      : [],
    { key: String(promptId), text, cue: CUES[step], isShown: true },
  ]);
  // The music stops while people speak.
  useBed(step === "over" || step === "result" ? "lobby" : step === "look" ? "day" : null);
  useLastSeconds(step === "count" || step === "result" ? undefined : timer);
  return told?.title ? told : undefined;
}

export function Voice() {
  useVoice();
  return null;
}

export function TvScreen() {
  const { view, when } = useImpostor(), { step } = view;
  const page = useVoice(), headline = useHeadline(), details = useDetails();
  useHour(step === "over" ? "night" : step === "look" || step === "clue" ? "day" : "dusk");

  return (
    <div class="tv-impostor">
      {view.winners.length > 0 && <Confetti />}
      <Shrunk>
        <div class="tv-middle">
          <p class="eyebrow">{when}</p>
          <h1>{page?.title ?? headline}</h1>
          <p>{page?.text ?? details.join(" ")}</p>
          <ul>{view.choices.map((word) => <li key={word} class="panel">{word}</li>)}</ul>
          {step !== "count" && <Countdown timer={view.timer} />}
        </div>
      </Shrunk>
      <Players />
    </div>
  );
}
