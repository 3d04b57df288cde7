import { type Mood, useMood } from "../../../../ui/mood.ts";
import { Ending } from "../Ending.tsx";
import { Ballot } from "./Ballot.tsx";
import { Beat } from "./Beat.tsx";
import { Choice } from "./Choice.tsx";
import { Discussion } from "./Discussion.tsx";
import { Ghost } from "./Ghost.tsx";
import { News, useBreakingNews } from "./News.tsx";
import { Results } from "./Results.tsx";
import { Reveal } from "./Reveal.tsx";
import { type Unmoderated, useUnmoderated } from "./useUnmoderated.ts";
import { Waiting } from "./Waiting.tsx";
import "./unmoderated.css";

export function Screen() {
  const game = useUnmoderated();
  const { news, dismiss } = useBreakingNews();
  useMood(moodOf(game));
  if (news.length) return <News news={news} onDismiss={dismiss} />;
  if (game.step.kind === "over") return <Ending />;
  if (!game.isAsked) return game.isDead ? <Ghost /> : <Waiting />;
  // A new prompt starts with nothing selected and every cover closed.
  return <Step key={game.view.promptId} />;
}

function Step() {
  switch (useUnmoderated().step.kind) {
    case "reveal":
      return <Reveal />;
    case "beat":
    case "burial":
      return <Beat />;
    case "results":
      return <Results />;
    case "discussion":
      return <Discussion />;
    case "ballot":
      return <Ballot />;
    default:
      return <Choice />;
  }
}

function moodOf({ square, step, isDead }: Unmoderated): Mood {
  if (square.victory) return "day";
  if (isDead) return "ghost";
  return step.kind === "beat" || step.kind === "results" ? "night" : "day";
}
