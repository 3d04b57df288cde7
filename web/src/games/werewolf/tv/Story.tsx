import type { Line } from "../../../tv/narration.ts";
import { Tally } from "../../parts/Tally.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { Chapter } from "../ending/story.ts";

const LAST_LINE_LINGERS_MS = 2000;

export interface StoryLine extends Line {
  chapter: Chapter;
  linesTold: number;
}

export function storyLines(story: Chapter[]): StoryLine[] {
  return story.flatMap((chapter, page) =>
    chapter.lines.map((line, index) => ({
      key: `story/${page}/${index}`,
      text: index === 0 ? `${chapter.title}. ${line}` : line,
      lingerMs: index === chapter.lines.length - 1 ? LAST_LINE_LINGERS_MS : 0,
      chapter,
      linesTold: index + 1,
    }))
  );
}

export function StoryPage({ chapter, linesTold }: Pick<StoryLine, "chapter" | "linesTold">) {
  const { title, lines, portraits, tally } = chapter;
  return (
    <div class="tv-story">
      <div class="row">
        <h1 class="grow">{title}</h1>
        {portraits.map((subject) => <Portrait key={subject} of={subject} size="medium" />)}
      </div>
      <div class="tv-story-page">
        {tally && <Tally {...tally} />}
        <ol class="tv-story-lines">
          {lines.slice(0, linesTold).map((line, index) => <li key={index}>{line}</li>)}
        </ol>
      </div>
    </div>
  );
}
