import { useSignal } from "@preact/signals";
import { lastOf } from "../../../lists.ts";
import { useRoom } from "../../../room/context.ts";
import { useTelling } from "../../../room/useTelling.ts";
import { type Line, useLineOfTimeline, useNarration } from "../../../tv/narration.ts";
import { useBed, useLastSeconds } from "../../../tv/useSoundtrack.ts";
import { storyOf } from "../ending/story.ts";
import { reportsIn } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { revealsOf } from "../news/reveals.ts";
import { useHeldNews } from "../news/useHeldNews.ts";
import { type SpeechLine, speechLines } from "./Debate.tsx";
import { finaleOf } from "./finale.ts";
import type { Situation } from "./situation.ts";
import { type StoryLine, storyLines } from "./Story.tsx";
import { useCall } from "./useCall.ts";

/** Runs the narrator and the music, and says where the show stands. It reads only public facts. */
export function useShow(game: WerewolfGame, situation: Situation) {
  const { over: isOver, match, hasStage, tellings } = useRoom().room;
  // A master can undo an ending, and the next one has a story of its own.
  const ending = `${lastOf(reportsIn(game.log))?.at}/${game.log.length}`;
  const skipped = useSignal("");
  const isClosing = isOver && skipped.value !== ending;

  const news = useHeldNews(game, 0);
  const finale = useTelling(({ isEnding }) => isEnding && isClosing ? finaleOf(game) : []);
  const called = useCall(situation.call, game.square?.turn ?? 0);
  const isOnTimeline = news.isTelling || finale.isTelling;
  useLineOfTimeline(news.current ?? finale.current ?? called);

  // A phone that narrates has no timeline, and tells each line when it is done with the last.
  const untimed = revealsOf(
    game,
    match!,
    ({ at, occasion }) =>
      occasion === "departure" || !hasStage && tellings.every(({ newsAt }) => newsAt !== at),
  )
    .filter(({ text }) => text);
  const closing = isClosing
    ? [...hasStage ? [] : finaleOf(game), ...storyLines(storyOf(game))]
      .map((line) => ({ ...line, key: `${ending}/${line.key}` }))
    : [];
  const { opening = [], speeches = [] } = situation;
  const [told, ...untold] = useNarration<Line & Partial<StoryLine & SpeechLine>>(
    isOnTimeline || called
      ? []
      : [...untimed, ...isOver ? closing : [...opening, ...speechLines(speeches, game)]],
  );

  const timer = isOver || isOnTimeline ? undefined : situation.timer;
  const inStep = situation.hour === "night" ? "night" : situation.isVote ? "vote" : "day";
  useBed(news.isTelling ? null : isOver ? "lobby" : inStep);
  useLastSeconds(situation.call ? undefined : timer);

  return {
    news,
    honour: finale.current,
    story: told?.chapter ? told as StoryLine : undefined,
    speeches: speeches.filter((speech) => untold.every((line) => line.speech !== speech)),
    isSpeechTold: told?.speech !== undefined,
    timer,
    skip: finale.current || told?.chapter ? () => skipped.value = ending : undefined,
  };
}
