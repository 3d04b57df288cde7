import type { Change, MarkName, Outcome } from "../../../../protocol.gen.ts";
import type { NameOf } from "../../knowledge/entries.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { wordsOf } from "../../messages/roleWords.ts";

const isPublic = (mark: MarkName): mark is "sheriff" | "cant-vote" =>
  mark === "sheriff" || mark === "cant-vote";

/** Changes in sentences, without those that the `outcome` has words of its own for. */
export function changesOf(changes: Change[], nameOf: NameOf, outcome?: Outcome): string[] {
  const text = t.master.changes, { becomes } = t.master.corrections;
  const dies = (player: number) => outcome?.deaths.some((death) => death.player === player);
  // What a death in play takes with it goes without saying.
  const untold = changes.filter(({ player }) => !(outcome?.call && dies(player)));
  const ofMarks = (way: "gets" | "loses") =>
    [...new Set(untold.flatMap((change) => change[way]))].flatMap((mark) => {
      const names = untold.filter((it) => it[way].includes(mark)).map((it) => nameOf(it.player));
      if (isPublic(mark)) return names.map(text[mark][way]);
      return text[way](names, wordsFor(`mark:${mark}`));
    });
  return [
    ...changes.flatMap(({ player, alive, role, ownRole, side }) => {
      const name = nameOf(player);
      return [
        ...alive === null || dies(player) ? [] : [(alive ? t.master.revived : text.dead)(name)],
        ...role ? [becomes(name, wordsOf(ownRole ?? role).identity)] : [],
        ...side && !role && !outcome?.turned.includes(player)
          ? [becomes(name, t.werewolf.onSide[side])]
          : [],
      ];
    }),
    ...ofMarks("gets"),
    ...ofMarks("loses"),
  ];
}

/** The part of them that the whole village sees. */
export const publicPartOf = (changes: Change[]): Change[] =>
  changes.map((change) => ({
    ...change,
    role: null,
    side: null,
    gets: change.gets.filter(isPublic),
    loses: change.loses.filter(isPublic),
  }));
