import type { Award, OwnRole, Role } from "../../../protocol.gen.ts";
import { t, wordsFor } from "./index.ts";

/** A role of the rule book, or one that a game master has made up. */
export type AnyRole = Role | OwnRole;

export const PLAIN_ROLES = { villagers: "villager", werewolves: "werewolf" } as const;

/** The server sends a made-up role beside the plain role that it counts as. */
export function roleOf<Plain extends Role | null | undefined>(
  { role, ownRole }: { role?: Plain; ownRole?: OwnRole | null },
) {
  return ownRole ?? role as Plain;
}

export function wordsOf(role: AnyRole) {
  if (typeof role === "string") return t.roles[role];
  const { goal } = t.roles[PLAIN_ROLES[role.side]];
  return { name: role.name, identity: t.werewolf.quoted(role.name), power: role.text, goal };
}

export const pictureOfRole = (role: AnyRole) => typeof role === "string" ? role : role.picture;

/** The name of a role, of a group that wakes together, or of another topic of the rules. */
export const topicName = (topic: string) =>
  wordsFor(`topic:${topic}`) ?? t.roles[topic as Role].name;

/** The words for what past games and seasons record. */
export const recordNames = {
  nameOfPart: (part: string) =>
    part.startsWith("own:") ? part.slice("own:".length) : t.roles[part as Role].name,
  nameOfSide: (side: string) => ({ ...t.werewolf.sides, alone: t.werewolf.alone })[side] ?? side,
  nameOfAward: (title: string) => t.awards.each[title as Award["title"]].title,
};
