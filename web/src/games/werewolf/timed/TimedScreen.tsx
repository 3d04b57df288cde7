import type { ComponentChildren } from "preact";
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
import { Waiting } from "./Waiting.tsx";

interface TimedScreenProps {
  game: TimedGame;
  /** The mode's own screen for a prompt of the night or of a burial. */
  secretStep: ComponentChildren;
}

/** A timed game on a phone, from the deal to the ending. */
export function TimedScreen(props: TimedScreenProps) {
  const { game } = props;
  return (
    <GameChat channels={game.step.kind === "over" ? null : channelsOf(game)}>
      <CurrentScreen {...props} />
    </GameChat>
  );
}

function CurrentScreen({ game, secretStep }: TimedScreenProps) {
  const { news, dismiss } = useBreakingNews(game);
  const slide = useIntroduction(game);
  useMood(moodOf(game));
  if (slide) return <Introduction slide={slide} />;
  if (news.length > 0) return <News game={game} news={news} onDismiss={dismiss} />;
  if (game.step.kind === "over") return <Ending game={game} />;
  if (!game.prompt) return game.isDead ? <Ghost game={game} /> : <Waiting game={game} />;
  return <Prompted key={game.prompt.key} game={game} secretStep={secretStep} />;
}

function Prompted({ game, secretStep }: TimedScreenProps) {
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
      return secretStep;
  }
}

function moodOf({ victory, isDead, step }: TimedGame): Mood {
  if (victory) return "day";
  if (isDead) return "ghost";
  return step.kind === "night" ? "night" : "day";
}
