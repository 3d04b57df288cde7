import { type Mood, useMood } from "../../../ui/mood.ts";
import { Deal } from "./Deal.tsx";
import { Discussion } from "./Discussion.tsx";
import { Ending } from "./Ending.tsx";
import { News, useBreakingNews } from "./News.tsx";
import { Hunt, Inspect, Sleep } from "./Night.tsx";
import { Shoot } from "./Shoot.tsx";
import { type Classic, useClassic } from "./useClassic.ts";
import { Vision } from "./Vision.tsx";
import { Vote } from "./Vote.tsx";
import { Ghost, Waiting } from "./Waiting.tsx";
import { Witch } from "./Witch.tsx";

export function Screen() {
  const game = useClassic();
  const { news, dismiss } = useBreakingNews();
  useMood(moodOf(game));

  // A new prompt starts with nothing selected. A kept shot and a guess outlast the steps.
  const action = game.me?.prompt?.action;
  const isLasting = action === "shoot" || (game.isDead && !action);
  const promptKey = isLasting ? action ?? "ghost" : game.view.promptId;
  return (
    <>
      {news ? <News news={news} onDismiss={dismiss} /> : <Step key={promptKey} />}
      <Vision />
    </>
  );
}

function Step() {
  const { view, me, isDead, isNight } = useClassic();
  if (view.victory) return <Ending />;
  const prompt = me?.prompt;
  switch (prompt?.action) {
    case "confirm-role":
      return <Deal />;
    case "hunt":
      return <Hunt prompt={prompt} />;
    case "inspect":
      return <Inspect prompt={prompt} />;
    case "brew":
      return <Witch prompt={prompt} />;
    case "discuss":
      return <Discussion />;
    case "lynch":
      return <Vote prompt={prompt} />;
    case "shoot":
      return <Shoot prompt={prompt} />;
    case undefined:
      if (isDead) return <Ghost />;
      return me && isNight ? <Sleep /> : <Waiting />;
  }
}

function moodOf({ view, isDead, isNight }: Classic): Mood {
  if (view.victory) return "day";
  if (isDead) return "ghost";
  return isNight ? "night" : "day";
}
