import type { Clue, Note, OwnCard } from "../../../protocol.gen.ts";
import type { Action } from "../../parts/Action.tsx";
import { t, wordsFor } from "../messages/index.ts";
import { type AnyRole, PLAIN_ROLES, roleOf, wordsOf } from "../messages/roleWords.ts";
import type { NameOf } from "./entries.ts";
import { clueOf } from "./sentences.ts";
import type { Villager } from "./villagers.ts";

/** These clues say how things are, not what happened, so they point out who has died since. */
const ABOUT_ALLIES: Clue["topic"][] = ["pack", "siblings", "lover", "model", "charmed"];
/** These notes follow the goal, because they change it. */
const ABOUT_WINNING: Note["topic"][] = [
  "lovers-win",
  "lovers-win-only-together",
  "matchmaker-wins",
];

export interface RoleCard {
  role: AnyRole;
  goal: string;
  /** Allies and private results, a line each. */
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
export function cardOf(card: OwnCard, { players, nameOf, hasMaster }: Table): RoleCard {
  const { side, winsWith, clues, outdated, notes } = card, role = roleOf(card);
  const allyOf: NameOf = (position) => t.werewolf.ally(nameOf(position), players[position]!.alive);
  const linesOf = ({ topic, left, roles }: Note) => [
    wordsFor(`note:${topic}`)({ left, side, hasMaster }),
    ...roles.map((spare) => t.werewolf.labelled(t.roles[spare].name, t.roles[spare].power)),
  ];
  const isAboutWinning = ({ topic }: Note) => ABOUT_WINNING.includes(topic);
  const { goal } = wordsOf(winsWith ? PLAIN_ROLES[winsWith] : role);
  const told = clues
    .filter(({ topic }, place) => topic !== "prey" && !outdated.includes(place))
    .map((clue) => clueOf(clue, ABOUT_ALLIES.includes(clue.topic) ? allyOf : nameOf));
  return {
    role,
    goal: [goal, ...notes.filter(isAboutWinning).flatMap(linesOf)].join(" "),
    secrets: [...notes.filter((note) => !isAboutWinning(note)).flatMap(linesOf), ...told],
  };
}
