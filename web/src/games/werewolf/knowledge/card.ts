import type { Call, Clue, Deed, Note, OwnCard } from "../../../protocol.gen.ts";
import type { Action } from "../../parts/Action.tsx";
import { t, wordsFor } from "../messages/index.ts";
import { type AnyRole, PLAIN_ROLES, roleOf, wordsOf } from "../messages/roleWords.ts";
import { type NameOf, timeOf } from "./entries.ts";
import { choiceOf, clueOf, mayGoStale } from "./sentences.ts";
import type { Villager } from "./villagers.ts";

/** These clues say how things are, not what happened, so they point out who has died since. */
const ABOUT_ALLIES: Clue["topic"][] = ["pack", "siblings", "lover", "model", "charmed"];
/** These notes follow the goal, because they change it. */
const ABOUT_WINNING: Note["topic"][] = [
  "lovers-win",
  "lovers-win-only-together",
  "matchmaker-wins",
];

/** The clues that already say all about a play. */
const TOLD_AS: Partial<Record<Call, Clue["topic"]>> = {
  look: "vision",
  sniff: "scent",
  pair: "paired",
  "choose-model": "model",
  "choose-side": "side",
};

export interface RoleCard {
  role: AnyRole;
  goal: string;
  /** How things stand, and then the record of the nights, a line each. */
  secrets: string[];
  /** A button under the same cover. */
  action?: Action;
}

interface Table {
  players: Villager[];
  nameOf: NameOf;
  hasMaster: boolean;
}

/** The player's card as it stands now. */
export function cardOf(
  card: OwnCard,
  { players, nameOf, hasMaster }: Table,
  deeds: Deed[],
): RoleCard {
  const { side, winsWith, clues, outdated, notes } = card, role = roleOf(card);
  const allyOf: NameOf = (position) => t.werewolf.ally(nameOf(position), players[position]!.alive);
  const linesOf = ({ topic, left, roles }: Note) => [
    wordsFor(`note:${topic}`)({ left, side, hasMaster }),
    ...roles.map((spare) => t.werewolf.labelled(t.roles[spare].name, t.roles[spare].power)),
  ];
  const isAboutWinning = ({ topic }: Note) => ABOUT_WINNING.includes(topic);
  const { goal } = wordsOf(winsWith ? PLAIN_ROLES[winsWith] : role);
  const known = clues.filter(({ topic }, place) => topic !== "prey" && !outdated.includes(place));
  const told = known
    .filter((clue) => !mayGoStale(clue))
    .map((clue) => clueOf(clue, ABOUT_ALLIES.includes(clue.topic) ? allyOf : nameOf));
  return {
    role,
    goal: [goal, ...notes.filter(isAboutWinning).flatMap(linesOf)].join(" "),
    secrets: [
      ...notes.filter((note) => !isAboutWinning(note)).flatMap(linesOf),
      ...told,
      ...recordOf(card.position, known, deeds, nameOf),
    ],
  };
}

/** The latest night comes first, because a card that is held cannot scroll. */
function recordOf(me: number, clues: Clue[], deeds: Deed[], nameOf: NameOf) {
  const untold = deeds.filter(({ call, turn }) =>
    !clues.some((clue) => clue.turn === turn && clue.topic === TOLD_AS[call])
  );
  const done = untold.map((deed) => {
    const sentences = untold
      .filter((other) => timeOf(other) === timeOf(deed))
      .flatMap((other) => sentencesOf(me, other, nameOf));
    const line = t.werewolf.labelled(timeOf(deed), [...new Set(sentences)].join(" "));
    return { turn: deed.turn, line };
  });
  const seen = clues.filter(mayGoStale).map((clue) => ({ ...clue, line: clueOf(clue, nameOf) }));
  return [...new Set([...done, ...seen].sort((a, b) => b.turn - a.turn).map(({ line }) => line))];
}

function sentencesOf(me: number, { targets, ...play }: Deed, nameOf: NameOf) {
  const names = targets.map(({ player }) => nameOf(player));
  if (play.call === "bury") return names.map(t.roles["devoted-servant"].took);
  return [
    ...choiceOf({ ...play, actors: [me], named: [], decision: { targets } }, nameOf),
    ...names.filter((_, at) => targets[at]!.infect).map(t.roles["vile-father-of-wolves"].infected),
  ];
}
