import { GameChat } from "../../../room/GameChat.tsx";
import { type Mood, useMood } from "../../../ui/mood.ts";
import { Ending } from "../Ending.tsx";
import { Introduction } from "../introduction/Introduction.tsx";
import { useIntroduction } from "../introduction/useIntroduction.ts";
import { Ballot } from "./Ballot.tsx";
import { channelsOf } from "./channels.ts";
import { Choice } from "./Choice.tsx";
import { Deal } from "./Deal.tsx";
import { Discussion } from "./Discussion.tsx";
import { Ghost } from "./Ghost.tsx";
import type { TimedGame } from "./model.ts";
import { News, useBreakingNews } from "./News.tsx";
import { Night } from "./Night.tsx";
import { Waiting } from "./Waiting.tsx";

/** A timed game on a phone, from the deal to the ending. */
export function TimedScreen({ game }: { game: TimedGame }) {
  return (
    <GameChat channels={game.step.kind === "over" ? null : channelsOf(game)}>
      <CurrentScreen game={game} />
    </GameChat>
  );
}

function CurrentScreen({ game }: { game: TimedGame }) {
  const { news, dismiss } = useBreakingNews(game);
  const slide = useIntroduction(game);
  useMood(moodOf(game));
  if (slide) return <Introduction slide={slide} />;
  if (news.length > 0) return <News game={game} news={news} onDismiss={dismiss} />;
  if (game.step.kind === "over") return <Ending game={game} />;
  if (!game.prompt) return game.isDead ? <Ghost game={game} /> : <Waiting game={game} />;
  return <Prompted key={game.prompt.key} game={game} />;
}

function Prompted({ game }: { game: TimedGame }) {
  switch (game.prompt!.kind) {
    case "deal":
      return <Deal game={game} />;
    case "discussion":
      return <Discussion game={game} />;
    case "ballot":
      return <Ballot game={game} />;
    case "choice":
      return <Choice game={game} />;
    default:
      return game.night ? <Night game={game} night={game.night} /> : <Waiting game={game} />;
  }
}

function moodOf({ victory, isDead, step }: TimedGame): Mood {
  if (victory) return "day";
  if (isDead) return "ghost";
  return step.kind === "night" ? "night" : "day";
}
