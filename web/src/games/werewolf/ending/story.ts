import { lastOf } from "../../../lists.ts";
import type { TallyProps } from "../../parts/Tally.tsx";
import type { Subject } from "../art/index.ts";
import { portraitsOf, type Report, type Secret, sentencesOf } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t, wordsFor } from "../messages/index.ts";
import { pictureOfRole } from "../messages/roleWords.ts";
import { liarsOf } from "../talk/speech.ts";

/** One step in the telling of a finished game, such as a night or a vote. It fits one screen. */
export interface Chapter {
  title: string;
  lines: string[];
  time: "night" | "day";
  portraits: Subject[];
  tally?: TallyProps;
}

const MOST_LINES = 6;
const MOST_PORTRAITS = 4;

export function resultOf({ victory, nameOf }: WerewolfGame) {
  if (!victory) return t.story.cancelled;
  const { title, reason: usual } = wordsFor(`victory:${victory.by}`);
  const reason = victory.isEarly ? t.story.decided : usual;
  const couple = victory.mixedCouple.map(nameOf);
  if (couple.length === 0) return { title, reason };
  return { title, reason: `${reason} ${t.roles.cupid.mixedCouple(couple)}` };
}

/** One picture for each role among the winners. */
export function facesOfWinners({ players, victory }: WerewolfGame) {
  return [...new Set(victory?.players.map((winner) => pictureOfRole(players[winner]!.role!)))];
}

/** The finished game, from its first night to its last vote. */
export function storyOf(game: WerewolfGame): Chapter[] {
  const { log, nameOf } = game;
  const chapters: Chapter[] = [];
  // The log has a secret of the day before the report that it belongs to. The story wraps it round.
  const causes: string[] = [], effects: string[] = [];
  let orderOfDeaths: number[] = [];

  function begin(chapter: Chapter) {
    chapters.push({ ...chapter, lines: [...chapter.lines, ...effects.splice(0)] });
  }

  function addSecret(secret: Secret) {
    const { night, lines, portrait } = secret;
    orderOfDeaths = secret.deaths ?? [];
    if (night === null) {
      const firstEffect = lines.length - (secret.effects ?? 0);
      causes.push(...lines.slice(0, firstEffect));
      effects.push(...lines.slice(firstEffect));
      return;
    }
    const title = t.werewolf.night(night);
    if (lastOf(chapters)?.title !== title) {
      begin({ title, time: "night", lines: [], portraits: [] });
    }
    const chapter = lastOf(chapters)!;
    chapter.lines.push(...lines);
    if (portrait) chapter.portraits.push(portrait);
  }

  function addReport(report: Report) {
    const { occasion, title, tally } = report;
    // While the game runs, dawn names its dead by seat, so as not to give the causes away.
    const place = ({ player }: { player: number }) => orderOfDeaths.indexOf(player);
    const deaths = [...report.deaths].sort((a, b) => place(a) - place(b));
    const lines = [...causes.splice(0), ...sentencesOf({ ...report, deaths }, nameOf)];
    if (occasion === "rumour") return void lastOf(chapters)?.lines.push(...lines);
    const portraits = portraitsOf(report);
    // A burial only turns over the cards of those who died in the chapter before, so it joins it.
    const before = occasion === "burial" && chapters.pop();
    if (before) begin({ ...before, lines: [...before.lines, ...lines], portraits });
    else begin({ title, time: "day", lines, portraits, tally });
  }

  for (const entry of log) {
    if (entry.type === "secret") addSecret(entry);
    if (entry.type === "report") addReport(entry);
  }
  lastOf(chapters)?.lines.push(...causes, ...effects);
  return paginate([...chapters, chapterOfLies(game)]);
}

function chapterOfLies(game: WerewolfGame): Chapter {
  const liars = liarsOf(game);
  const lines = liars.map(({ intro, lies }) => `${intro} ${t.werewolf.quoted(lies[0]!)}`);
  const portraits = liars.map(({ role }) => pictureOfRole(role));
  return { title: t.talk.lies, time: "day", lines, portraits };
}

/** Drops the chapters in which nothing happened, and spreads the long ones over several. */
function paginate(chapters: Chapter[]): Chapter[] {
  return chapters.flatMap(({ lines, portraits, tally, ...heading }) => {
    const pages = Math.ceil(lines.length / MOST_LINES);
    const length = Math.ceil(lines.length / pages);
    return Array.from({ length: pages }, (_, page) => ({
      ...heading,
      lines: lines.slice(page * length, (page + 1) * length),
      portraits: [...new Set(portraits)].slice(0, MOST_PORTRAITS),
      tally: page === 0 ? tally : undefined,
    }));
  });
}
