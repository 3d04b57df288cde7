import { t } from "../../../messages/index.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { type Line, useNarration } from "../../../tv/narration.ts";
import { useMood } from "../../../ui/mood.ts";
import type { Chapter } from "../../story.ts";
import { Portrait } from "../Portrait.tsx";
import { Tally } from "../Tally.tsx";
import { Village } from "../Village.tsx";
import { Circle } from "./Circle.tsx";
import type { Result, Reveal, Situation, Tableau, Villager } from "./model.ts";
import { type StoryLine, storyLines, StoryPage } from "./Story.tsx";
import "./Square.css";

const RESULT_LINGERS_MS = 2500;

interface SquareProps {
  villagers: Villager[];
  news: (Reveal & Line)[];
  situation: Situation;
  /** Set once the game is over. */
  result: Result | null;
  story: Chapter[];
}

type Told = Line & Partial<Reveal & StoryLine>;

/** Every variant of Werewolf on the shared screen. The picture keeps pace with the narrator. */
export function Square({ villagers, news, situation, result, story }: SquareProps) {
  const { opening } = situation;
  const closing = result ? [resultLine(result), ...storyLines(story)] : opening ? [opening] : [];
  const [current, ...later] = useNarration<Told>([...news, ...closing]);

  const isNews = current?.tableau !== undefined;
  const tableau = current?.tableau ?? (result ? resultTableau(result, villagers) : situation);
  const isNight = current?.chapter ? current.chapter.time === "night" : tableau.isNight;
  useMood(isNight ? "night" : "day");

  // The end of a game turns every card over, which must wait for the last of the news.
  const asTold = (villager: Villager): Villager => {
    const { position, role } = villager;
    const alive = villager.alive || later.some(({ kills }) => kills === position);
    const isFaceDown = later.some(({ unmasks }) => unmasks === position) ||
      (isNews && result !== null && alive && current.unmasks !== position);
    return { ...villager, alive, role: isFaceDown ? null : role };
  };
  return (
    <Circle
      villagers={villagers.map(asTold)}
      inSpotlight={current?.kills ?? current?.unmasks}
      winners={isNews ? undefined : result?.victory?.players}
    >
      {current?.chapter
        ? <StoryPage chapter={current.chapter} linesTold={current.linesTold!} />
        : <Centre {...tableau} timer={result ? undefined : situation.timer} />}
      <Village />
    </Circle>
  );
}

function Centre({ when, title, hint, portrait, tally, timer }: Tableau) {
  return (
    <div class="tv-middle">
      {timer && <Countdown timer={timer} />}
      {portrait && <Portrait key={portrait} of={portrait} size="large" />}
      {when && <p class="eyebrow">{when}</p>}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {hint && <p>{hint}</p>}
      {tally && <Tally {...tally} />}
    </div>
  );
}

function resultLine({ title, reason }: Result): Line {
  const text = `${title} ${reason}`;
  return { key: "result", text, cue: "fanfare", lingerMs: RESULT_LINGERS_MS, isTimeless: true };
}

function resultTableau({ title, reason, victory }: Result, villagers: Villager[]): Tableau {
  const winner = villagers.find(({ position }) => victory?.players.includes(position));
  return {
    when: t.hollow.over,
    title,
    hint: reason,
    portrait: victory?.by === "villagers" ? "sunrise" : winner?.role ?? "ghost",
    isNight: victory?.by === "werewolves",
  };
}
