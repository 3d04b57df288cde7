import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { type Line, useNarration } from "../../../tv/narration.ts";
import { useMood } from "../../../ui/mood.ts";
import { Tally } from "../../parts/Tally.tsx";
import type { Villager, WerewolfGame } from "../model.ts";
import { LineUp, Portrait } from "../Portrait.tsx";
import { resultOf, storyOf } from "../story.ts";
import { Village } from "../Village.tsx";
import { Circle } from "./Circle.tsx";
import type { Reveal, SeatMarks, Situation, Tableau } from "./model.ts";
import { newsOf } from "./reveals.ts";
import { type StoryLine, storyLines, StoryPage } from "./Story.tsx";
import { pictureOfRole } from "../roleWords.ts";
import { lastOf } from "../../../lists.ts";
import { reportsIn } from "../log.ts";
import "./Square.css";

const RESULT_LINGERS_MS = 2500;

interface SquareProps {
  game: WerewolfGame;
  situation: Situation;
  marksOn?: (position: number) => SeatMarks;
}

type Told = Line & Partial<Reveal & StoryLine>;

/** Every variant of Werewolf on the shared screen. The picture keeps pace with the narrator. */
export function Square({ game, situation, marksOn }: SquareProps) {
  const isOver = useRoom().room.over;
  const opening = situation.opening ? [situation.opening] : [];
  // A master can undo an ending, and the next one has a story of its own.
  const ending = `${lastOf(reportsIn(game.log))?.at}/${game.log.length}`;
  const closing = isOver
    ? [resultLine(game), ...storyLines(storyOf(game))]
      .map((line) => ({ ...line, key: `${ending}/${line.key}` }))
    : opening;
  const [current, ...later] = useNarration<Told>([...newsOf(game), ...closing]);

  const isNews = current?.tableau !== undefined;
  const tableau = current?.tableau ?? (isOver ? resultTableau(game) : situation);
  const isNight = current?.chapter ? current.chapter.time === "night" : tableau.isNight;
  useMood(isNight ? "night" : "day");

  // A death or a card shows only once the narrator has told it, even if the game is over by then.
  const asTold = (villager: Villager) => {
    const { position, role } = villager;
    const alive = villager.alive || later.some(({ kills }) => kills === position);
    const isFaceDown = later.some(({ unmasks }) => unmasks === position) ||
      (isNews && isOver && alive && current.unmasks !== position);
    return { ...villager, ...marksOn?.(position), alive, role: isFaceDown ? null : role };
  };
  return (
    <Circle
      villagers={game.players.map(asTold)}
      inSpotlight={current?.kills ?? current?.unmasks}
      winners={isNews ? undefined : game.victory?.players}
    >
      {current?.chapter
        ? <StoryPage chapter={current.chapter} linesTold={current.linesTold!} />
        : <Centre {...tableau} timer={isOver ? undefined : situation.timer} />}
      <Village />
    </Circle>
  );
}

function Centre({ when, title, hint, portrait, lineUp, explanation, tally, timer }: Tableau) {
  return (
    <div class="tv-middle">
      {timer && <Countdown timer={timer} />}
      {portrait && <Portrait key={portrait} of={portrait} size="large" />}
      {lineUp && <LineUp of={lineUp} />}
      {when && <p class="eyebrow">{when}</p>}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {explanation && !tally && <p class="tv-explanation">{explanation}</p>}
      {hint && <p>{hint}</p>}
      {tally && <Tally {...tally} />}
    </div>
  );
}

function resultLine(game: WerewolfGame): Line {
  const { title, reason } = resultOf(game);
  const text = `${title} ${reason}`;
  return {
    key: "result",
    text,
    cue: "fanfare",
    lingerMs: RESULT_LINGERS_MS,
    showsToLatecomers: true,
  };
}

function resultTableau(game: WerewolfGame): Tableau {
  const { players, victory } = game;
  const { title, reason } = resultOf(game);
  const winner = players.find(({ position }) => victory?.players.includes(position));
  return {
    when: t.story.over,
    title,
    hint: reason,
    portrait: victory?.by === "villagers"
      ? "sunrise"
      : winner?.role
      ? pictureOfRole(winner.role)
      : "ghost",
    isNight: victory?.by === "werewolves",
  };
}
