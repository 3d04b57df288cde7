import { inTurn } from "../../../messages/inTurn.ts";
import type { Casualty, Tally } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { Hour } from "../../../tv/Scenery.tsx";
import type { TallyProps } from "../../parts/Tally.tsx";
import { totalsOf } from "../../parts/totals.ts";
import type { Subject } from "../art/index.ts";
import { deathOf, headlinesOf, type NameOf, type Report, reportsIn } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import type { Villager } from "../knowledge/villagers.ts";
import { t } from "../messages/index.ts";
import { type AnyRole, pictureOfRole, roleOf, wordsOf } from "../messages/roleWords.ts";
import type { Marks } from "../village/tiles.tsx";
import { inOrderOfSuspense } from "./counting.ts";
import { PACE } from "./pace.ts";

/** One line of the news, with what is shown while it is said. */
export interface Reveal extends Line {
  ms: number;
  title: string;
  hint?: string;
  /** A card: face down, or turning over. */
  card?: Subject;
  /** The votes that have landed so far. */
  totals?: readonly Tally[];
  /** Who voted how, if the ballots were open. */
  marks?: Pick<Marks, "ballots" | "spares" | "goesRound">;
  hour?: Hour;
  /** Until this line, this player is shown alive. */
  kills?: number;
  /** Until this line, this player's card stays hidden. */
  unmasks?: number;
  /** Until this line, nobody is shown with the sheriff's badge. */
  movesTheBadge?: boolean;
}

type Draft = Omit<Reveal, "key" | "ms"> & Partial<Reveal>;

/** The lines of the reports that `wanted` picks. `match` only varies the wording. */
export function revealsOf(
  { log, nameOf }: WerewolfGame,
  match: number,
  wanted: (report: Report) => boolean,
): Reveal[] {
  const reports = reportsIn(log);
  return reports.flatMap((report, place) => {
    if (!wanted(report)) return [];
    const earlier = reports.slice(0, place).filter(({ occasion }) => occasion === report.occasion);
    const isMorning = reports.some(({ at, occasion }) => at === report.at && occasion === "dawn");
    const hour = isMorning ? "dawn" : report.occasion === "vote" ? "dusk" : undefined;
    return linesOf(report, nameOf, match - 1 + earlier.length).map((line, at): Reveal => (
      { ms: PACE.line, at: report.at, hour, key: `${report.at}/${place}/${at}`, ...line }
    ));
  });
}

/** A secret ballot's count, the headlines, and then each death with its card. */
function linesOf(report: Report, nameOf: NameOf, wording: number): Draft[] {
  const { occasion, call, tally, isCounted, headline, deaths, revealed, remarks, hunch } = report;
  const text = t.narrator;
  const roleOfDead = (dead: number) =>
    revealed.filter(({ player }) => player === dead).map((card) => roleOf(card))[0];
  const cards = revealed
    .filter((card) => deaths.every(({ player }) => player !== card.player))
    .map((card): Draft => {
      const name = nameOf(card.player), role = roleOf(card), words = wordsOf(role);
      return {
        text: t.werewolf[occasion === "burial" ? "was" : "is"](name, words.identity),
        cue: "chime",
        unmasks: card.player,
        title: name,
        hint: words.name,
        card: pictureOfRole(role),
      };
    });
  const isQuiet = occasion === "dawn" && deaths.length === 0;
  const countSaysIt = isCounted && report.vote === "condemned" && deaths.length > 0;
  const marks = { ballots: tally?.ballots, spares: report.spareBallots };
  const headlines = (isQuiet ? [inTurn(text.quietNight, wording)] : headlinesOf(report, nameOf))
    .filter((line) => !countSaysIt || line !== headline)
    .map((line): Draft => ({
      text: line,
      ms: line === headline && deaths.length === 0 ? PACE.longLine : PACE.line,
      title: line,
      movesTheBadge: call === "elect" || call === "delegate",
      card: report.portrait,
      totals: tally?.totals,
      marks: { ...marks, goesRound: report.vote === "spared" },
    }));
  const dawn: Draft = {
    text: inTurn(text.dawn, wording),
    ms: PACE.dawn,
    cue: "dawn",
    title: t.werewolf.news.dawn,
  };
  return [
    ...occasion === "dawn" ? [dawn] : [],
    ...tally && isCounted ? count(tally, wording) : [],
    ...headlines,
    ...deaths.map((casualty, at) => ({
      ...death(casualty, nameOf(casualty.player), roleOfDead(casualty.player), wording + at),
      marks,
    })),
    ...cards,
    ...remarks.map((line) => ({ text: line, title: line })),
    ...hunch ? [{ text: hunch.brief, ms: PACE.hunch, title: hunch.lines[0]! }] : [],
  ];
}

/** The votes land while the narrator speaks, and the last of them stays up for a moment. */
function count(tally: TallyProps, wording: number): Draft[] {
  const title = t.werewolf.news.vote, votes = inOrderOfSuspense(tally), share = PACE.count / 4;
  const landings = votes.map((_, at): Draft => ({
    text: "",
    cue: "tick",
    ms: 2 * share / votes.length,
    title,
    totals: totalsOf(votes.slice(0, at + 1)),
  }));
  return [
    { text: inTurn(t.narrator.count, wording), cue: "drum", ms: share, title, totals: [] },
    ...landings,
    { text: "", cue: "roll", ms: share, title, totals: totalsOf(votes) },
  ];
}

/** One sentence tells of the death and of the card, unless that stays face down. */
function death(
  { player, cause }: Casualty,
  name: string,
  role: AnyRole | undefined,
  wording: number,
): Draft {
  const wordings = cause === null
    ? t.narrator.diedAtNight
    : (cause === "vote" || cause === "sheriff") && t.narrator.votedOut;
  const died = wordings && inTurn(wordings, wording), words = role && wordsOf(role);
  return {
    text: !died
      ? deathOf(name, cause, role)
      : words
      ? t.werewolf.obituary(name, words.identity, died)
      : `${died(name)}.`,
    ms: PACE.longLine,
    cue: "knell",
    kills: player,
    unmasks: role && player,
    title: name,
    hint: words ? t.werewolf.when(t.werewolf.dead, words.name) : t.werewolf.dead,
    card: role ? pictureOfRole(role) : "cardBack",
  };
}

/** The players as the room knows them so far. The server's view is already at the end. */
export function asTold({ players, log }: WerewolfGame, untold: Reveal[]): Villager[] {
  const turnedOver = reportsIn(log).flatMap(({ revealed }) => revealed.map(({ player }) => player));
  return players.map((player) => {
    const { position, alive, role, sheriff } = player;
    const isShown = turnedOver.includes(position) &&
      !untold.some(({ unmasks }) => unmasks === position);
    return {
      ...player,
      alive: alive || untold.some(({ kills }) => kills === position),
      role: isShown ? role : null,
      sheriff: sheriff && !untold.some(({ movesTheBadge }) => movesTheBadge),
      banned: false,
    };
  });
}
