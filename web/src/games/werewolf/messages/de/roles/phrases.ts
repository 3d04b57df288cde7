import { list, plural } from "../../../../../messages/de/grammar.ts";
import type { Facts, Sentence } from "../../roleEntry.ts";

export const VILLAGE_GOAL = "Du gewinnst, wenn der letzte Werwolf tot ist.";

/** German calls a role in the third person, and the verbs follow its number. */
export const SHOULDERS = "Geh vorher um den Tisch und tippe ihnen auf die Schulter.";

const inWriting = (say: string, note?: string) => ({
  say,
  note: note === SHOULDERS ? "Sag es ihnen vorher in einer privaten Nachricht." : note,
});

export const secret = (who: string, task: string, note?: string) => ({
  title: who,
  say: `${who} wacht auf. ${task}`,
  sleep: `${who} schläft wieder ein.`,
  note,
  onACall: inWriting(`${who} wacht auf. Schreib der Spielleitung privat.`, note),
});

export const secretGroup = (who: string, task: string, note?: string) => ({
  title: who,
  say: `${who} wachen auf. ${task}`,
  sleep: `${who} schlafen wieder ein.`,
  note,
  onACall: inWriting(`${who} wachen auf. Schreibt der Spielleitung privat.`, note),
});

export const task = (title: string, detail: string) => () => ({ title, detail });

export const camp = ({ side }: Facts) => side === "werewolves" ? "die Wölfe" : "das Dorf";

/** In the accusative. */
export const anyone = (names: string[]) => list(names) || "niemanden";

export const cardTaken: Sentence = (facts) =>
  `${list(facts.actors)} ${
    facts.role ? `ist jetzt ${facts.identity}` : "hat keine Karte genommen"
  }.`;

export const interval = (nights: number) =>
  nights ? plural(nights, { one: "Jede Nacht", other: "Alle # Nächte" }) : "Nur in Nacht 1";
