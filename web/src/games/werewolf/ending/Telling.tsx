import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { useMood } from "../../../ui/mood.ts";
import { Tally } from "../../parts/Tally.tsx";
import { LineUp } from "../art/Portrait.tsx";
import { t } from "../messages/index.ts";
import { VillageScene } from "../village/Village.tsx";
import type { Chapter } from "./story.ts";
import "./Telling.css";

interface TellingProps {
  chapters: Chapter[];
  page: number;
  turnTo: (page: number) => void;
}

/** The story of a finished game, one chapter at a time. */
export function Telling({ chapters, page, turnTo }: TellingProps) {
  const { title, lines, time, portraits, tally } = chapters[page]!;
  const text = t.story;
  const chapter = useRef<HTMLDivElement>(null);
  useMood(time);
  // The button that began the story had the focus and is gone, so the chapter takes it.
  useEffect(() => chapter.current?.focus(), []);
  useEffect(() => void chapter.current?.scrollIntoView(), [page]);
  const foot = (
    <>
      <div class="row">
        <Button icon="back" onClick={() => turnTo(page - 1)}>{t.shell.back}</Button>
        <Button look="primary" onClick={() => turnTo(page + 1)}>{text.next}</Button>
      </div>
      <Button look="quiet" onClick={() => turnTo(chapters.length)}>{text.skip}</Button>
    </>
  );
  return (
    <VillageScene when={text.progress(page + 1, chapters.length)} title={title} foot={foot}>
      <div ref={chapter} class="chapter" tabIndex={-1} aria-live="polite">
        <div key={page} class="stack">
          <LineUp of={portraits} />
          <ol class="list chapter-lines">{lines.map((line, at) => <li key={at}>{line}</li>)}</ol>
          {tally && <Tally {...tally} />}
        </div>
      </div>
    </VillageScene>
  );
}
