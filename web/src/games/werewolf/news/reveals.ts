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
import { pictureOfRole, roleOf, wordsOf } from "../messages/roleWords.ts";
import { inOrderOfSuspense } from "./counting.ts";

const LINE_MS = 3200;
const [A_VOTE_MS, ALL_VOTES_MS, BEFORE_THE_VOTES_MS, AFTER_THE_VOTES_MS] = [700, 7000, 1800, 1800];

/** One line of the news, with what is shown while it is said. */
export interface Reveal extends Line {
  ms: number;
  title: string;
  hint?: string;
  /** A card: face down, or turning over. */
  card?: Subject;
  /** The votes that have landed so far. */
  totals?: Tally[];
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
      { ms: LINE_MS, at: report.at, hour, key: `${report.at}/${place}/${at}`, ...line }
    ));
  });
}

/** The count, the headlines, and then each death with its card. */
function linesOf(report: Report, nameOf: NameOf, wording: number): Draft[] {
  const { occasion, call, tally, deaths, revealed, remarks } = report;
  const text = t.narrator;
  const dies = (player: number) => deaths.some((casualty) => casualty.player === player);
  const cards = revealed.map((card, at): Draft => {
    const name = nameOf(card.player), role = roleOf(card), { identity, name: hint } = wordsOf(role);
    const say = dies(card.player) || occasion === "burial"
      ? inTurn(text.was, wording + at)
      : t.werewolf.is;
    return {
      text: say(name, identity),
      cue: "chime",
      unmasks: card.player,
      title: name,
      hint,
      card: pictureOfRole(role),
    };
  });
  const isQuiet = occasion === "dawn" && deaths.length === 0;
  const headlines = isQuiet ? [inTurn(text.quietNight, wording)] : headlinesOf(report, nameOf);
  const movesTheBadge = call === "elect" || call === "delegate";
  const dawn: Draft = {
    text: inTurn(text.dawn, wording),
    cue: "dawn",
    title: t.werewolf.news.dawn,
  };
  return [
    ...occasion === "dawn" ? [dawn] : [],
    ...tally ? count(tally, wording) : [],
    ...headlines.map((line) => ({ text: line, title: line, movesTheBadge, card: report.portrait })),
    ...deaths.flatMap((casualty, at) => [
      death(casualty, nameOf(casualty.player), wording + at),
      ...cards.filter(({ unmasks }) => unmasks === casualty.player),
    ]),
    ...cards.filter(({ unmasks }) => !dies(unmasks!)),
    ...remarks.map((line) => ({ text: line, title: line })),
  ];
}

function count(tally: TallyProps, wording: number): Draft[] {
  const { nameOf } = tally, text = t.narrator, title = t.werewolf.news.vote;
  const votes = inOrderOfSuspense(tally);
  const landings = votes.map(({ voter, candidate }, at): Draft => ({
    text: "",
    cue: "tick",
    ms: Math.min(A_VOTE_MS, ALL_VOTES_MS / votes.length),
    title: voter === undefined
      ? text.oneVote(nameOf(candidate))
      : text.votes(nameOf(voter), nameOf(candidate)),
    totals: totalsOf(votes.slice(0, at + 1)),
  }));
  return [
    { text: inTurn(text.count, wording), cue: "drum", ms: BEFORE_THE_VOTES_MS, title, totals: [] },
    ...landings,
    { text: "", cue: "roll", ms: AFTER_THE_VOTES_MS, title, totals: totalsOf(votes) },
  ];
}

/** With the card still face down. */
function death({ player, cause }: Casualty, name: string, wording: number): Draft {
  const wordings = cause === null
    ? t.narrator.diedAtNight
    : cause === "vote" && t.narrator.votedOut;
  const text = wordings ? inTurn(wordings, wording)(name) : deathOf(name, cause);
  return {
    text,
    cue: "knell",
    kills: player,
    title: name,
    hint: t.werewolf.dead,
    card: "cardBack",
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
