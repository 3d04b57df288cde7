import type { Clue, Note, OwnCard, Role } from "../../../protocol.gen.ts";
import type { NameOf } from "./entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { RoleCard, Villager } from "./villagers.ts";
import { clueOf } from "./sentences.ts";
import { PLAIN_ROLES, roleOf, wordsOf } from "../messages/roleWords.ts";

/** These clues say how things are, not what happened, so they point out who has died since. */
const ABOUT_ALLIES: Clue["topic"][] = ["pack", "siblings", "lover", "model", "charmed"];
/** These notes follow the goal, because they change it. */
const ABOUT_WINNING: Note["topic"][] = [
  "lovers-win",
  "lovers-win-only-together",
  "matchmaker-wins",
];

/** A spare card's name and what it does, in one line. */
function spareCardLine(role: Role) {
  const { name, power } = t.roles[role];
  return t.hollow.spareCard(name, power);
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
    ...roles.map(spareCardLine),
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
