import type { Role, Statement } from "../../../protocol.gen.ts";
import type { Entry } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";

/** The role that a player has claimed last, and what they have reported. */
export interface Claim {
  speaker: number;
  role: Role;
  reports: Statement[];
}

export const speechesIn = (log: Entry[]) => log.filter((entry) => entry.type === "speech");

export const saidOn = (turn: number, log: Entry[]) =>
  speechesIn(log).filter((speech) => speech.turn === turn);

export function claimsIn(log: Entry[]): Claim[] {
  const claims = new Map<number, Claim>();
  for (const { speaker, claimed, statement } of speechesIn(log)) {
    if (!claimed) continue;
    const reports = claims.get(speaker)?.reports ?? [];
    if (statement.kind === "report") reports.push(statement);
    claims.set(speaker, { speaker, role: claimed, reports });
  }
  return [...claims.values()];
}

/** A word for the tile of each player who has made a claim that nobody can check yet. */
export function claimNotes({ log, players }: WerewolfGame): Partial<Record<number, string>> {
  const open = claimsIn(log).filter(({ speaker }) => !players[speaker]!.role);
  return Object.fromEntries(
    open.map(({ speaker, role }) => [speaker, t.talk.claims(wordsOf(role).name)]),
  );
}

/** For each liar: who they were, and their lies. Players are sent these once the game is over. */
export function liarsOf({ log, players }: WerewolfGame) {
  const lies = log.filter((entry) => entry.type === "lie");
  return players.flatMap(({ position, name, role }) => {
    const told = lies.filter(({ speaker }) => speaker === position).map(({ text }) => text);
    if (told.length === 0 || !role) return [];
    return {
      position,
      role,
      intro: t.talk.liar(name, wordsOf(role).identity),
      lies: [...new Set(told)],
    };
  });
}
