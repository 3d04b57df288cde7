import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lastOf } from "../../../lists.ts";
import { AfterGame } from "../../../room/AfterGame.tsx";
import { useRoom } from "../../../room/context.ts";
import { SkipTelling } from "../../../room/SkipTelling.tsx";
import { useIsPast } from "../../../room/useIsPast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Table } from "../../../ui/Table.tsx";
import { LineUp } from "../art/Portrait.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { History } from "../news/History.tsx";
import { Lies } from "../talk/Talk.tsx";
import { VillageScene } from "../village/Village.tsx";
import { tilesOf } from "../village/tiles.tsx";
import { Awards } from "./Awards.tsx";
import { Bets, MyBets } from "./Bets.tsx";
import { Guesses } from "./Guess.tsx";
import { facesOfWinners, resultOf, storyOf } from "./story.ts";
import { Telling } from "./Telling.tsx";
import "./Ending.css";

interface EndingProps {
  game: WerewolfGame;
  /** What the mode adds, such as the game master's review. */
  children?: ComponentChildren;
}

const BEFORE_THE_STORY = -1;
const MOST_NAMED = 12;

/** Who won and why, then the game chapter by chapter, then all roles. */
export function Ending({ game, children }: EndingProps) {
  const { victory, players } = game;
  const chapters = storyOf(game);
  const page = useSignal(BEFORE_THE_STORY);
  const { onACall, tellings } = useRoom().room;
  // Next to the stage, a list of the awards would be ahead of their announcement.
  const areAwardsOut = useIsPast(lastOf(tellings)?.endsAt ?? 0) || !onACall;
  const turnTo = (next: number) => page.value = next;
  if (chapters[page.value]) {
    return <Telling chapters={chapters} page={page.value} turnTo={turnTo} />;
  }

  const text = t.story;
  const { title, reason } = resultOf(game);
  const me = players.find(({ isMe }) => isMe);
  const verdict = me && victory &&
    (victory.players.includes(me.position) ? t.werewolf.youWon : t.werewolf.youLost);
  const isUntold = page.value === BEFORE_THE_STORY && chapters.length > 0;
  return (
    <VillageScene
      when={verdict ?? text.over}
      title={title}
      question={page.value}
      hint={reason}
      foot={<AfterGame />}
    >
      {isUntold
        ? (
          <>
            <Winners game={game} />
            <MyBets game={game} />
            <div class="row story-buttons">
              <Button onClick={() => turnTo(chapters.length)}>{text.skip}</Button>
              <Button look="primary" onClick={() => turnTo(0)}>{text.begin}</Button>
            </div>
            {areAwardsOut && <Awards game={game} />}
            <Lies game={game} />
          </>
        )
        : <Summary game={game} />}
      <SkipTelling />
      {children}
      {!isUntold && chapters.length > 0 && (
        <Button icon="undo" onClick={() => turnTo(0)}>{text.again}</Button>
      )}
    </VillageScene>
  );
}

/** A past game on one page. */
export function Recap({ game, children }: EndingProps) {
  const { title, reason } = resultOf(game);
  return (
    <>
      <div class="centred">
        <h2>{title}</h2>
        <p class="note">{reason}</p>
      </div>
      <Winners game={game} />
      {children}
      <Summary game={game} />
    </>
  );
}

function Winners({ game }: { game: WerewolfGame }) {
  const names = game.victory?.players.map(game.nameOf) ?? [];
  if (names.length === 0) return null;
  return (
    <div class="list centred winners">
      <LineUp of={facesOfWinners(game)} />
      {names.length <= MOST_NAMED && <p>{t.story.winners(names)}</p>}
    </div>
  );
}

function Summary({ game }: { game: WerewolfGame }) {
  return (
    <>
      <Table
        label={t.parts.players}
        tiles={tilesOf(game.players, { winners: game.victory?.players })}
      />
      <Awards game={game} />
      <Lies game={game} />
      <Bets game={game} />
      <Guesses game={game} />
      <h2>{t.story.history}</h2>
      <History game={game} />
    </>
  );
}
