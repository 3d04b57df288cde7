import { t } from "../../../messages/index.ts";
import type { Ballot, Fallen, MoveMade } from "../../../protocol.gen.ts";
import type { Classic, Entry } from "./useClassic.ts";

/** A public event that can cost a life, ready to be told. */
export interface Report {
  at: number;
  title: string;
  deaths: Fallen[];
  remarks: string[];
  ballots: Ballot[];
}

type NameOf = Classic["nameOf"];

export function reportOf({ at, event }: Entry, nameOf: NameOf): Report | undefined {
  const text = t.classic.news;
  const report: Omit<Report, "title"> = { at, deaths: [], remarks: [], ballots: [] };
  switch (event.type) {
    case "dawn-broke": {
      if (event.saved) report.remarks.push(text.saved);
      if (event.deaths.length === 0) report.remarks.push(text.nobodyDied);
      const deaths = [...event.deaths].sort((a, b) => a.player - b.player);
      return { ...report, title: text.dawn, deaths };
    }
    case "vote-counted": {
      const { lynched, ballots } = event;
      if (lynched) report.deaths.push(lynched);
      else report.remarks.push(ballots.length > 0 ? text.tie : text.noVotes);
      return { ...report, title: text.verdict, ballots };
    }
    case "shot-fired":
      if (event.voidsVotes) report.remarks.push(text.votesVoid(nameOf(event.victim.player)));
      return { ...report, title: text.shot, deaths: [event.victim] };
    case "player-left":
      return { ...report, title: text.left, deaths: [event.fallen] };
  }
}

/** A move of the night in words. The log holds them once the game is over. */
export function secretOf({ move, actor, target }: MoveMade, nameOf: NameOf) {
  const wording: Partial<Record<typeof move, (actor: string, target: string) => string>> =
    t.classic.history.secretMoves;
  return target === null ? undefined : wording[move]?.(nameOf(actor), nameOf(target));
}

export function latestReport({ log, nameOf }: Classic) {
  const entry = [...log].reverse().find((entry) => reportOf(entry, nameOf));
  return entry && reportOf(entry, nameOf);
}

export function sentencesOf({ deaths, remarks }: Report, nameOf: NameOf) {
  const obituaries = deaths.map(({ player, cause, role }) =>
    t.werewolf.obituary(nameOf(player), cause, role)
  );
  return [...obituaries, ...remarks];
}
