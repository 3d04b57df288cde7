// The words under the night's cover.

import { lastOf } from "../../../../lists.ts";
import { explain } from "../../../../messages/index.ts";
import type { Bet, NightPick, NightSheet, Question, Role, Side } from "../../../../protocol.gen.ts";
import { clueOf } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { missedLines, type TimedGame } from "../useTimed.ts";

export function tileName({ nameOf }: TimedGame, { isLettered }: NightSheet, tile: number | null) {
  if (tile === null) return t.night.nobody;
  return isLettered ? String.fromCharCode("A".charCodeAt(0) + tile) : nameOf(tile);
}

/** In the night's last step, the cover holds what the player has learned. */
export const endsTheNight = ({ isHunch, picks }: NightSheet) => isHunch || picks.length === 0;

export function secretOf(game: TimedGame, night: NightSheet, index: number) {
  const pick = night.picks[index];
  const problems = night.picks.flatMap((one, at) => problemOf(one, at === index ? null : at + 1));
  const { title, lines, news = learnedTonight(game, night) } = wordsOf(game, night, pick);
  return {
    title,
    problems,
    // The first line explains the question. It makes room for what is wrong with the answer.
    lines: pick?.problem ? lines.slice(1) : lines,
    news: [...new Set(news)],
    answer: answerOf(game, night),
  };
}

interface Words {
  title: string;
  lines: string[];
  /** Stands in for what the player has learned. */
  news?: string[];
}

function wordsOf(game: TimedGame, night: NightSheet, pick?: NightPick): Words {
  if (pick?.question) return taskOf(game, night, pick.question);
  return pick?.bet ? betOf(game, pick.bet) : lastWords(game, night);
}

function taskOf(game: TimedGame, night: NightSheet, question: Question) {
  const { title, detail } = wordsFor(`task:${question.ask}`)(question.about.map(game.nameOf));
  if (night.isLettered) return { title, lines: [detail, ...lettersOf(game, night, question)] };
  if (question.ask !== "hunt") return { title, lines: [detail, optionsOf(game, night, question)] };
  return { title, lines: huntOf(game, night, question, detail) };
}

function huntOf(game: TimedGame, night: NightSheet, question: Question, detail: string) {
  const { nameOf } = game, text = t.night;
  const me = positionOf(game);
  const { card, packMarks } = game.view.me!;
  const pack = lastOf(card.clues.filter(({ topic }) => topic === "pack"))?.players ?? [];
  const mates = pack.filter((wolf) => wolf !== me && night.tiles.includes(wolf));
  const sparesOnlyThePack = mates.length > 0 &&
    night.tiles.every((tile) =>
      question.allowed.includes(tile) !== (tile === me || mates.includes(tile))
    );
  const options = sparesOnlyThePack ? text.options.anyoneElse : optionsOf(game, night, question);
  const whom = `${t.werewolf.pack(mates.map(nameOf))} ${options}`;
  if (mates.length === 0) return [detail, whom];
  const marks = packMarks
    .filter(({ voter }) => voter !== me)
    .map(({ voter, candidate }) => text.mark(nameOf(voter), nameOf(candidate)));
  return [(game.isClassic ? t.classic : text).packRule, whom, marks.join(" ") || text.noMarks];
}

/** Names the allowed players or the forbidden ones, whichever are fewer. */
function optionsOf(game: TimedGame, { tiles }: NightSheet, { allowed, mayPass }: Question) {
  const text = t.night.options;
  const me = positionOf(game);
  const named = (players: number[]) => [
    ...players.filter((player) => player !== me).map(game.nameOf),
    ...players.includes(me) ? [text.yourself] : [],
  ];
  const open = tiles.filter((tile) => allowed.includes(tile));
  const closed = tiles.filter((tile) => !allowed.includes(tile));
  if (open.length === 0) return text.onlyNobody;
  const whom = open.length <= closed.length ? text.only(named(open)) : text.anyBut(named(closed));
  return mayPass ? `${whom} ${text.orNobody}` : whom;
}

function lettersOf(game: TimedGame, night: NightSheet, { allowed, mayPass, letters }: Question) {
  const text = t.night.options;
  const meanings = allowed.map((tile) =>
    t.werewolf.labelled(tileName(game, night, tile), meaningOf(letters[tile]!))
  );
  return mayPass ? [...meanings, text.orNobody] : meanings;
}

function meaningOf(letter: string) {
  const role = t.roles[letter as Role];
  return t.werewolf.sides[letter as Side] ?? `${role.name}. ${role.power}`;
}

function betOf(game: TimedGame, bet: Bet) {
  const text = t.night.bets;
  if (bet !== "neighbour") {
    const whom = bet === "attacked" ? text.anyone : text.anyoneElse;
    return { title: text.questions[bet], lines: [text.detail, whom] };
  }
  const living = game.players.filter(({ alive }) => alive);
  const next = living.find(({ position }) => position > positionOf(game)) ?? living[0]!;
  return { title: text.neighbour(next.name), lines: [text.detail, text.yesOrNo] };
}

/** Everyone has something to read, so that reading betrays nobody. */
function lastWords(game: TimedGame, night: NightSheet) {
  const { kept, advice, sayings } = t.night.news;
  const title = night.isHunch ? t.night.titles.hunch : t.night.news.title;
  const [first, ...more] = learnedTonight(game, night), { called } = game.step;
  // A role that is awake alone has a few seconds, and nobody to hide a headline from.
  if (first && called && called.who !== "all") return { title: first, lines: [], news: more };
  if (first) return { title, lines: [kept] };
  return { title, lines: [advice], news: [sayings[(game.view.square.turn - 1) % sayings.length]!] };
}

/** New lovers learn of each other before the hunt, so that neither harms the other by mistake. */
function learnedTonight({ view: { me, square }, nameOf }: TimedGame, night: NightSheet) {
  const { card, missed } = me!, isLast = endsTheNight(night);
  const isMissedTonight = missed?.turn === square.turn && missed.phase === "night";
  const told = card.clues
    .filter(({ turn, topic }) => turn === square.turn && (isLast || topic === "lover"))
    .flatMap((clue) => [
      clueOf(clue, nameOf),
      ...isLast && clue.topic === "lover" ? [t.roles.cupid.newGoal] : [],
    ]);
  return [...missedLines(isLast && isMissedTonight ? missed : null), ...told];
}

/** `number` names the question, if it is not the one at hand. */
function problemOf({ problem: code }: NightPick, number: number | null) {
  if (!code) return [];
  const text = t.night.problems;
  const reasons: Partial<Record<string, string>> = text.reasons;
  const reason = reasons[code] ?? explain({ code, details: {} });
  return [`${number === null ? text.here : text.elsewhere(number)} ${reason}`];
}

function answerOf(game: TimedGame, night: NightSheet) {
  const text = t.night;
  const made = night.picks.flatMap(({ isMade, tile }, at) => {
    const name = tileName(game, night, tile);
    if (!isMade) return [];
    return night.picks.length > 1 ? text.answerTo(at + 1, name) : text.answer(name);
  });
  return made.join(" ");
}

const positionOf = ({ players }: TimedGame) => players.findIndex(({ isMe }) => isMe);
