import { list, plural } from "../../../../../messages/fr/grammar.ts";
import type { CallText, Facts, Sentence } from "../../roleEntry.ts";

export const VILLAGE_GOAL = "Tu gagnes quand le dernier loup-garou est mort.";

export const SHOULDERS = "Fais d’abord le tour de la table pour leur toucher l’épaule.";

const inWriting = (say: string, note?: string) => ({
  say,
  note: note === SHOULDERS ? "Préviens-les d’abord par message privé." : note,
});

/** A French game master calls a role in the third person: "La voyante se réveille." */
export const callOne = (who: string, task: string, note?: string): CallText => ({
  title: who,
  say: `${who} se réveille. ${task}`,
  sleep: `${who} se rendort.`,
  note,
  onACall: inWriting(`${who} se réveille. Écris en privé au meneur de jeu.`, note),
});

export const callSeveral = (who: string, task: string, note?: string): CallText => ({
  title: who,
  say: `${who} se réveillent. ${task}`,
  sleep: `${who} se rendorment.`,
  note,
  onACall: inWriting(`${who} se réveillent. Écrivez en privé au meneur de jeu.`, note),
});

export const task = (title: string, detail: string) => () => ({ title, detail });

export const camp = ({ side }: Facts) =>
  side === "werewolves" ? "le camp des loups" : "le camp du village";

/** "… a protégé Léa", but "… n’a protégé personne". */
export const did = (subject: string, participle: string): Sentence => ({ names }) =>
  names.length
    ? `${subject} a ${participle} ${list(names)}.`
    : `${subject} n’a ${participle} personne.`;

export const cardTaken: Sentence = (facts) =>
  facts.role
    ? `${list(facts.actors)} a pris une carte : ${facts.identity}.`
    : `${list(facts.actors)} n’a pris aucune carte.`;

export const tie = (names: string[]) => `Égalité entre ${list(names)}.`;

export const interval = (nights: number) =>
  nights ? plural(nights, { one: "Chaque nuit", other: "Une nuit sur #" }) : "1re nuit seulement";
