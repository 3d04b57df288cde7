import { t } from "../../../messages/index.ts";
import type { Bulletin } from "../../../protocol.gen.ts";
import { type Chapter, paginate } from "../../story.ts";
import type { Subject } from "../art/index.ts";
import { newsOf, secretsOf } from "./sentences.ts";
import { type NameOf, useHollow } from "./useHollow.ts";
import { wielderOf } from "./wielders.ts";

export function useStory(): Chapter[] {
  const { events, nameOf } = useHollow();
  const chapters: Chapter[] = [];
  // A play's secrets are logged before its bulletin, but by day they are told after it.
  let asides: string[] = [];
  const tell = (chapter: Chapter) => {
    chapters.push({ ...chapter, lines: [...chapter.lines, ...asides] });
    asides = [];
  };
  const nightOf = (turn: number) => {
    const title = t.werewolf.night(turn);
    if (chapters.at(-1)?.title !== title) tell({ title, time: "night", lines: [], portraits: [] });
    return chapters.at(-1)!;
  };

  for (const event of events) {
    switch (event.type) {
      case "outcome": {
        const face = event.call && wielderOf(event.call);
        const secrets = secretsOf(event, nameOf);
        if (face) nightOf(event.turn).portraits?.push(face);
        if (face || (event.phase === "night" && !event.vote && secrets.length > 0)) {
          nightOf(event.turn).lines.push(...secrets);
        } else asides.push(...secrets);
        break;
      }
      case "pack-voted":
      case "girl-peeked":
        nightOf(event.turn).lines.push(...secretsOf(event, nameOf));
        break;
      case "rumour":
        chapters.at(-1)?.lines.push(...newsOf(event, nameOf));
        break;
      case "election-tied":
        tell({
          title: t.master.calls.elect.title,
          time: "day",
          lines: newsOf(event, nameOf),
          tally: { ballots: [], totals: event.tallies, nameOf },
        });
        break;
      case "bulletin": {
        const chapter = chapterOf(event, nameOf);
        // A burial only turns over the cards of those who died in the chapter before.
        const before = event.call === "bury" && chapters.pop();
        tell(
          before
            ? {
              ...before,
              lines: [...before.lines, ...chapter.lines],
              portraits: chapter.portraits,
            }
            : chapter,
        );
      }
    }
  }
  chapters.at(-1)?.lines.push(...asides);
  return paginate(chapters);
}

function chapterOf(bulletin: Bulletin, nameOf: NameOf): Chapter {
  const { ballots, tallies } = bulletin;
  return {
    title: titleOf(bulletin),
    time: "day",
    lines: newsOf(bulletin, nameOf),
    portraits: portraitsOf(bulletin),
    tally: tallies.length > 0 ? { ballots, totals: tallies, nameOf } : undefined,
  };
}

function titleOf({ turn, occasion, call }: Bulletin) {
  const day = t.werewolf.day(turn);
  if (occasion === "departure") return t.classic.news.left;
  if (occasion === "dawn") return t.classic.when(day, t.unmoderated.news.dawn);
  if (call === "elect" || call === "angel-vote") return t.master.calls[call].title;
  return call ? t.classic.when(day, t.master.calls[call].title) : day;
}

export function portraitsOf({ occasion, call, deaths, revealed }: Bulletin): Subject[] {
  if (revealed.length) return revealed.map(({ role }) => role);
  if (deaths.length) return ["ghost"];
  if (call === "elect" || call === "delegate") return ["sheriff"];
  return occasion === "dawn" ? ["sunrise"] : [];
}
