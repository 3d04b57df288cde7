import type { Role } from "../../../../protocol.gen.ts";
import { plural } from "../../../../messages/en/grammar.ts";
import { refusalsOf } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const named = (role: Role) => `“${roles[role].name}”`;

export const refusals = {
  ...refusalsOf(roles),
  "peaceful-night": "Nobody dies on the first night.",
  "people-still-play": "A person is still in the game.",
  "accused-already": "They are accused already.",
  "nominated-already": "You have nominated somebody today.",
  "enough-accused": "Three players are accused already.",
  "not-decided": "The wolves could still be stopped.",
  "you-are-dead": "You are dead, so you cannot do that.",
  "said-enough": ({ most }: { most: number }) => `You can say only ${most} things a day.`,
  "said-already": "You have just said that.",
  "cannot-say": "That cannot be said right now. Pick something else.",
  "not-your-power": "You do not have that power.",
  "targets-required": "Choose someone first.",
  "not-targetable": "You cannot choose that player.",
  "not-allowed": "Your role does not allow that choice.",
  "wrong-target-count": ({ expected }: { expected: number }) =>
    plural(expected, { one: "Choose exactly # player.", other: "Choose exactly # players." }),
  "repeated-target": "Choose each player only once.",
  "unexpected": "You cannot choose that right now.",
  "already-sheriff": "The new sheriff has to be someone else.",
  "no-such-card": "You cannot take that card.",

  "ballots-required": "At least one player has to vote.",
  "not-in-the-tie": "Choose one of the tied players.",
  "votes-twice": "Each player votes only once.",
  "too-many-votes": ({ most }: { most: number }) =>
    `That is more votes than the village has. It can cast at most ${most}.`,
  "tied-election": "The election is tied. Vote again until one player leads.",
  "not-a-vote": "There is nothing to vote on now.",

  "votes-changed": "A vote has just changed. Check the result again.",
  "changes-nothing": "That would change nothing.",
  "no-groups": "This role needs the two groups, and this game has none.",
  "too-many-own-roles": ({ most }: { most: number }) =>
    `A room can have up to ${most} of your own roles.`,
  "own-roles-share-a-name":
    "Another role has that name already. Give your own role a different one.",
  "not-dealt": "Deal the cards first.",
  "role-not-in-cast": ({ role }: { role: Role }) => `The cast has no ${named(role)} card left.`,

  "no-wolf": "The cast needs at least one werewolf.",
  "no-villager": "The cast needs someone who is not a werewolf.",
  "more-roles-than-players": ({ roles, players }: { roles: number; players: number }) =>
    `The cast has more roles (${roles}) than players (${players}). Drop a role or add a player.`,
  "too-many-of-role": ({ role, most }: { role: Role; most: number }) =>
    plural(most, {
      one: `There is only one ${named(role)} card, spare cards included.`,
      other: `There are only # ${named(role)} cards, spare cards included.`,
    }),
  "too-few-of-role": ({ role, fewest }: { role: Role; fewest: number }) =>
    `${named(role)} needs ${fewest} players.`,
  "cards-without-owner": ({ role }: { role: Role }) =>
    `There are spare cards for ${named(role)}, who cannot use them in this cast.`,
  "forbidden-card": ({ role }: { role: Role }) => `${named(role)} cannot be that spare card.`,
};
