import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { TimedView } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { GameChat } from "../../../room/GameChat.tsx";
import { type Mood, useMood } from "../../../ui/mood.ts";
import { UsualGreen } from "../../../ui/Screen.tsx";
import { Ending } from "../ending/Ending.tsx";
import { Held } from "../news/Held.tsx";
import { VillageTable } from "../village/VillageTable.tsx";
import { Ballot } from "./Ballot.tsx";
import { Candidacy } from "./Candidacy.tsx";
import { channelsOf } from "./channels.ts";
import { Choice } from "./Choice.tsx";
import { Deal } from "./Deal.tsx";
import { Discussion } from "./Discussion.tsx";
import { pagesOf, remember } from "./introduction/pages.ts";
import { News, useBreakingNews } from "./News.tsx";
import { Dark, PausedNight, useDarkness } from "./night/Dark.tsx";
import { Night } from "./night/Night.tsx";
import { Speech } from "./Speech.tsx";
import { type TimedGame, useTimed } from "./useTimed.ts";
import { Waiting } from "./Waiting.tsx";

/** A timed game on a phone, from the deal to the ending. */
export function TimedScreen() {
  const game = useTimed();
  const { connection, online, room } = useRoom(), ahead = connection.ahead?.value;
  const breaking = useBreakingNews(game), darkness = useDarkness(game);
  // Whoever has played with these roles needs no introduction to them, even if it was skipped.
  const hasPlayed = game.step.kind === "over" && game.card !== null;
  useEffect(() => void (hasPlayed && remember(pagesOf(game))), [hasPlayed]);
  const channels = channelsOf(game, Boolean(ahead), room.onACall);
  const framed = (screen: ComponentChildren) => (
    <GameChat channels={game.step.kind === "over" ? null : channels}>
      <UsualGreen.Provider value={<VillageTable game={game} />}>
        {screen}
      </UsualGreen.Provider>
    </GameChat>
  );
  if (ahead) return framed(<Held ahead={ahead} />);
  if (!darkness || (darkness === "evening" && breaking.news.length > 0)) {
    return framed(<CurrentScreen game={game} {...breaking} />);
  }
  if (darkness === "paused") return <PausedNight game={game} />;
  // A phone that is offline would not hear that its call is over.
  const { me, promptId } = game.view, isCall = darkness === "call";
  const task = isCall && online && me?.night
    ? <Night key={promptId} game={game} />
    : Boolean(me?.roles.length) && <Waiting game={game} />;
  return <Dark isClosing={!isCall}>{task && framed(task)}</Dark>;
}

function CurrentScreen(
  { game, news, dismiss }: { game: TimedGame } & ReturnType<typeof useBreakingNews>,
) {
  useMood(moodOf(game));
  if (news.length > 0) return <News game={game} news={news} onDismiss={dismiss} />;
  if (game.step.kind === "over") return <Ending game={game} />;
  // A new step clears the selection and closes every cover, but a kept shot outlasts the steps.
  const Task = taskOf(game.view);
  return (
    <Task key={Task === Waiting || game.view.me?.shot ? null : game.view.promptId} game={game} />
  );
}

const TASKS = {
  reveal: Deal,
  candidacy: Candidacy,
  speech: Speech,
  discussion: Discussion,
  ballot: Ballot,
  choice: Choice,
};

function taskOf({ step, me }: TimedView) {
  if (me?.shot) return Choice;
  if (me?.night) return Night;
  const isAsked = me && step.asked.includes(me.card.position);
  return isAsked && TASKS[step.kind as keyof typeof TASKS] || Waiting;
}

function moodOf({ victory, isDead, step }: TimedGame): Mood {
  if (victory) return "day";
  if (isDead) return "ghost";
  if (step.beats) return "night";
  return ["ballot", "speech", "reveal"].includes(step.kind) ? "dusk" : "day";
}
