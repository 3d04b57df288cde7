import { GameChat } from "../../../room/GameChat.tsx";
import { type Mood, useMood } from "../../../ui/mood.ts";
import { Ending } from "../ending/Ending.tsx";
import { Introduction } from "./introduction/Introduction.tsx";
import { useIntroduction } from "./introduction/useIntroduction.ts";
import { Ballot } from "./Ballot.tsx";
import { channelsOf } from "./channels.ts";
import { Choice } from "./Choice.tsx";
import { Deal } from "./Deal.tsx";
import { Discussion } from "./Discussion.tsx";
import { Ghost } from "./Ghost.tsx";
import type { TimedGame } from "./model.ts";
import { News, useBreakingNews } from "./News.tsx";
import { Night } from "./night/Night.tsx";
import { Waiting } from "./Waiting.tsx";
import { useRef } from "preact/hooks";
import type { Channel } from "../../../room/chatModel.ts";
import { PHONE_LAG_MS } from "../../../room/useTelling.ts";
import { Held } from "../news/Held.tsx";
import { type HeldNews, useHeldNews } from "../news/useHeldNews.ts";
import { Village } from "../village/Village.tsx";
import { Villagers } from "../village/Villagers.tsx";

/** A timed game on a phone, from the deal to the ending. */
export function TimedScreen({ game }: { game: TimedGame }) {
  const news = useHeldNews(game, PHONE_LAG_MS);
  // A new chat for ghosts would give the news away.
  const channels = useRef<Channel[] | null>(null);
  if (!news.isTelling) channels.current = game.step.kind === "over" ? null : channelsOf(game);
  return (
    <GameChat channels={channels.current} beside={<WideVillage game={game} news={news} />}>
      {news.isTelling ? <Held game={game} news={news} /> : <CurrentScreen game={game} />}
    </GameChat>
  );
}

/** What a laptop shows beside the task. */
function WideVillage({ game: { step }, news }: { game: TimedGame; news: HeldNews }) {
  const { isTelling, current, players } = news;
  const marks = isTelling
    ? { totals: current?.totals }
    : { done: step.answered, totals: step.tallies };
  return (
    <>
      <Village />
      <Villagers players={players} mostInARow={players.length > 12 ? 4 : 3} {...marks} />
    </>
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
