import type { Role } from "../../../../protocol.gen.ts";
import type { Subject } from "../../art/index.ts";
import type { messages } from "../../messages/en/index.ts";

/** An unhurried voice says about this many, spaces included. */
export const LETTERS_A_SECOND = 15;

/** The public facts that the introduction is made from. */
export interface Premise {
  /** Null if it is secret, and so is the number of wolves. */
  cast: Partial<Record<Role, number>> | null;
  wolves: number | null;
  onACall: boolean;
  hasHunch: boolean;
  /** Otherwise the wolves win only once nobody else is left. */
  wolvesWinAtParity: boolean;
}

export interface Slide {
  title: string;
  text: string;
  pictures: Subject[];
  /** The same in every language, so that all screens turn the page together. */
  seconds: number;
}

type Messages = typeof messages;

const ROLES_SECONDS = 10;

export function scriptOf(premise: Premise, t: Messages): Slide[] {
  const { cast, wolves, onACall, hasHunch, wolvesWinAtParity } = premise;
  const words = t.introduction, { titles } = words;
  const dealt = Object.keys(cast ?? {}) as Role[];
  const special = dealt.filter((role) => role !== "villager" && role !== "werewolf");
  return [
    { title: titles.story, text: words.story, pictures: ["cardBack"], seconds: 5 },
    {
      title: titles.wolves,
      text: wolves === null ? words.secretWolves : words.wolves(wolves),
      pictures: Array<Subject>(wolves ?? 1).fill("werewolf"),
      seconds: 4,
    },
    {
      title: titles.roles,
      text: cast ? rolesLine(special, t) : words.secretRoles,
      pictures: special.length > 0 ? special : [cast ? "villager" : "cardBack"],
      seconds: ROLES_SECONDS,
    },
    {
      title: titles.night,
      text: onACall ? words.nightOnACall : words.night,
      pictures: ["werewolf", "cardBack"],
      seconds: 8,
    },
    {
      title: titles.night,
      text: hasHunch ? words.betsAndHunch : words.bets,
      pictures: ["villager"],
      seconds: 7,
    },
    { title: titles.day, text: words.day, pictures: ["sunrise"], seconds: 5 },
    {
      title: titles.winning,
      text: wolvesWinAtParity ? words.winAtParity : words.win,
      pictures: ["villager", "werewolf"],
      seconds: 6,
    },
  ];
}

/** Says as much about the roles as there is time for. */
function rolesLine(special: Role[], t: Messages) {
  const words = t.introduction, roles = special.map((role) => t.roles[role]);
  if (roles.length === 0) return words.onlyVillagers;
  const explained = roles.map(({ name, power }) => t.werewolf.labelled(name, power)).join(" ");
  const named = words.roleNames(roles.map(({ name }) => name));
  return [explained, named].find((line) => line.length <= ROLES_SECONDS * LETTERS_A_SECOND) ??
    words.roleCount(roles.length);
}
