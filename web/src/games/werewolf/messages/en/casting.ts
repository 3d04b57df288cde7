import type { RoleFacts } from "../../../../protocol.gen.ts";
import { list, plural, sections } from "../../../../messages/en/grammar.ts";

/** Choosing the cast, and the rule book of Millers Hollow. */
export const casting = {
  chooseCast: "Choose the cast",
  secretFromHost:
    "You play too, so a secret cast is drawn at random. If you pick it yourself, you know more than the others.",
  castings: {
    simple: {
      label: "First game",
      hint: "Best if you are new: wolves, a seer and at most one more role.",
    },
    classic: {
      label: "Classic rules",
      hint: "Wolves, seer, witch and hunter. The wolves win once they are half of the village.",
    },
    suggested: { label: "Suggested", hint: "A cast that suits the number of players." },
    custom: { label: "Hand-picked", hint: "Everyone else is a plain villager." },
    surprise: {
      label: "Surprise us",
      hint: "An even cast, with roles that you have not had lately.",
    },
  },
  drawnAtTheStart: "The roles are drawn when the game starts.",
  newRoles: (count: number) => plural(count, { one: "# new role", other: "# new roles" }),
  drawAgain: "Draw again",
  kinds: {
    werewolf: "The pack",
    villager: "The village",
    ambiguous: "Roles that can change sides",
    lonely: "Roles that win alone",
  } satisfies Record<RoleFacts["kind"], string>,
  more: (role: string) => `More: ${role}`,
  fewer: (role: string) => `Fewer: ${role}`,
  bestFrom: (players: number) => `Best with ${players} players or more.`,
  pickRoles: "Pick the roles",
  clearCast: "Clear the cast",
  castIsSecret: "The cast is a secret.",
  castIsSound: (players: number, villagers: number) =>
    villagers === 0 ? `Ready for ${players} players.` : plural(villagers, {
      one: `Ready for ${players} players, with # plain villager.`,
      other: `Ready for ${players} players, with # plain villagers.`,
    }),
  spareCard: (number: number) => `Spare card ${number}`,
  noCard: "None",
  spareCardsNeeded: (roles: string[]) => `Spare cards to set aside: ${list(roles)}.`,
  groups: "The two groups",
  groupsHint: "Tap a player to move them to the other group.",

  on: "On",
  off: "Off",
  resetRules: "Go back to the usual rules",
  changedRules: "Changed from the usual rules",
  usualRules: "You are playing by the usual rules.",

  howToPlay: sections({
    "The village has a secret":
      "Everyone gets a secret role. A few are werewolves, who know each other. " +
      "The village wins when no wolf is left, and the wolves win when only wolves are left. " +
      "The lovers and a few lone roles have their own ways to win.",
    "By night": "The village sleeps. The roles wake in turn to use their powers, " +
      "and the wolves choose a victim.",
    "By day": "The village learns who died, argues, and votes someone out. " +
      "Dead players are out of the game, and must not talk.",
  }),
  reference: "Roles and rules",
  nightOrder: "Who wakes when",
  nightOrderHint: "Only roles in play are called, and some only on certain nights.",
  optionDefaults: "The full game’s usual rules",
};
