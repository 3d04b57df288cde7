import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages/index.ts";
import type { Victory } from "../../protocol.gen.ts";
import { AfterGame } from "../../room/AfterGame.tsx";
import { Button } from "../../ui/Button.tsx";
import { useMood } from "../../ui/mood.ts";
import type { Chapter } from "../story.ts";
import type { Player } from "./PlayerGrid.tsx";
import { LineUp } from "./Portrait.tsx";
import { Scene } from "./Scene.tsx";
import { Tally } from "./Tally.tsx";
import "./Finale.css";

interface FinaleProps {
  /** Null for a game that was called off. */
  victory: Victory | null;
  players: readonly Player[];
  chapters: Chapter[];
  /** Every role and the whole history, for after the story. */
  summary: ComponentChildren;
  /** Shown before and after the story. */
  children?: ComponentChildren;
}

const BEFORE_THE_STORY = -1;
const MOST_NAMED = 12;

export function resultOf(victory: Victory | null | undefined) {
  return victory ? t.werewolf.victories[victory.by] : t.hollow.cancelled;
}

/** Who won and why, then the game chapter by chapter, then all roles. */
export function Finale({ victory, players, chapters, summary, children }: FinaleProps) {
  const page = useSignal(BEFORE_THE_STORY);
  const turnTo = (next: number) => page.value = next;
  if (chapters[page.value]) {
    return <Telling chapters={chapters} page={page.value} turnTo={turnTo} />;
  }

  const text = t.story;
  const { title, reason } = resultOf(victory);
  const me = players.find(({ isMe }) => isMe);
  const verdict = me && victory &&
    (victory.players.includes(me.position) ? t.werewolf.youWon : t.werewolf.youLost);
  const isUntold = page.value === BEFORE_THE_STORY && chapters.length > 0;
  return (
    <Scene when={verdict ?? t.hollow.over} title={title} hint={reason} foot={<AfterGame />}>
      {isUntold
        ? (
          <>
            <Winners victory={victory} players={players} />
            <div class="row story-buttons">
              <Button onClick={() => turnTo(chapters.length)}>{text.skip}</Button>
              <Button look="primary" onClick={() => turnTo(0)}>{text.begin}</Button>
            </div>
          </>
        )
        : summary}
      {children}
      {!isUntold && chapters.length > 0 && (
        <Button icon="undo" onClick={() => turnTo(0)}>{text.again}</Button>
      )}
    </Scene>
  );
}

export function Winners({ victory, players }: Pick<FinaleProps, "victory" | "players">) {
  const winners = players.filter(({ position }) => victory?.players.includes(position));
  if (winners.length === 0) return null;
  return (
    <div class="winners">
      <LineUp of={[...new Set(winners.flatMap(({ role }) => role ?? []))]} />
      {winners.length <= MOST_NAMED && <p>{t.story.winners(winners.map(({ name }) => name))}</p>}
    </div>
  );
}

interface TellingProps {
  chapters: Chapter[];
  page: number;
  turnTo: (page: number) => void;
}

function Telling({ chapters, page, turnTo }: TellingProps) {
  const { title, lines, time, portraits = [], tally } = chapters[page]!;
  const text = t.story;
  const chapter = useRef<HTMLDivElement>(null);
  useMood(time);
  // The button that began the story is gone, and the focus would go with it.
  useEffect(() => chapter.current?.focus(), []);
  useEffect(() => void chapter.current?.scrollIntoView(), [page]);
  const foot = (
    <>
      <div class="row">
        <Button icon="back" onClick={() => turnTo(page - 1)}>{text.back}</Button>
        <Button look="primary" onClick={() => turnTo(page + 1)}>{text.next}</Button>
      </div>
      <Button look="quiet" onClick={() => turnTo(chapters.length)}>{text.skip}</Button>
    </>
  );
  return (
    <Scene when={text.progress(page + 1, chapters.length)} title={title} foot={foot}>
      <div ref={chapter} class="chapter" tabIndex={-1} aria-live="polite">
        <div key={page} class="stack">
          <LineUp of={portraits} />
          <ol class="chapter-lines">{lines.map((line, at) => <li key={at}>{line}</li>)}</ol>
          {tally && <Tally {...tally} />}
        </div>
      </div>
    </Scene>
  );
}
