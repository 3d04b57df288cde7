import type { Role } from "../../../../protocol.gen.ts";
import { plural } from "../../../../messages/en/grammar.ts";
import { roles } from "./roles.ts";

const named = (role: Role) => `“${roles[role].name}”`;

export const refusals = {
  "you-are-dead": "The dead cannot do that.",
  "not-your-turn": "It is not your turn.",
  "not-your-power": "You do not have that power.",
  "no-shot": "You have no shot to fire.",
  "targets-required": "Choose someone first.",
  "not-targetable": "You cannot choose that player.",
  "not-allowed": "Your role does not allow that choice.",
  "cannot-eat-wolf": "Wolves do not eat their own.",
  "not-a-victim": "Only tonight’s victim can be healed.",
  "life-potion-spent": "The healing potion is used up.",
  "death-potion-spent": "The poison is used up.",
  "both-potions-on-one": "One player cannot drink both potions.",
  "wrong-target-count": ({ expected }: { expected: number }) =>
    plural(expected, { one: "Choose exactly # player.", other: "Choose exactly # players." }),
  "repeated-target": "Choose each player only once.",
  "unexpected": "That choice does not belong to this step.",
  "already-banned": "That player has already lost their vote.",
  "already-charmed": "That player is already charmed.",
  "already-eaten": "That player is already tonight’s victim.",
  "already-sheriff": "The badge has to go to someone else.",
  "cannot-charm-self": "The piper has to charm someone else.",
  "cannot-eat-self": "The white werewolf has to choose another wolf.",
  "cannot-look-at-self": "The seer has to look at someone else.",
  "cannot-love-self": "By your house rules, Cupid cannot be one of the lovers.",
  "cannot-protect-twice": "The guard cannot protect the same player two nights running.",
  "cannot-worship-self": "The wild child’s model has to be someone else.",
  "must-eat-wolf": "The white werewolf eats only wolves.",
  "only-the-pack-infects": "Only the pack’s victim can be infected.",
  "no-vile-father": "No wolf has the power to infect.",
  "infection-spent": "The infection has been used already.",
  "no-judge": "There is no judge to ask for another vote.",
  "judge-powerless": "The judge has lost the power to ask for another vote.",
  "judge-has-no-sign": "The judge has not chosen a sign yet.",
  "judge-requests-spent": "The judge has no extra votes left.",
  "no-servant": "No devoted servant can take that role.",
  "no-such-card": "That card is not on offer.",
  "thief-must-steal": "Every spare card is a wolf, so the thief has to take one.",
  "side-required": "Choose a side first.",

  "ballots-required": "This vote needs at least one ballot.",
  "vote-for-self": "Players cannot vote for themselves.",
  "cannot-vote": "That player has no vote this time.",
  "not-a-candidate": "That player cannot be voted for.",
  "not-in-the-tie": "Choose one of the tied players.",
  "votes-twice": "Each player votes only once.",
  "too-many-votes": ({ most }: { most: number }) => `The votes cannot add up to more than ${most}.`,
  "tied-election": "The election is tied. Vote again until one player leads.",
  "not-a-vote": "There is nothing to vote on now.",

  "not-the-master": "Only the game master can do that.",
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
    `${named(role)} takes ${fewest} players.`,
  "cards-without-owner": ({ role }: { role: Role }) =>
    `There are spare cards for ${named(role)}, who cannot use them in this cast.`,
  "thief-card-count": ({ expected }: { expected: number }) =>
    plural(expected, {
      one: "The thief needs exactly # spare card.",
      other: "The thief needs exactly # spare cards.",
    }),
  "actor-card-count": ({ most }: { most: number }) => `The actor needs 1 to ${most} spare cards.`,
  "forbidden-card": ({ role }: { role: Role }) => `${named(role)} cannot be that spare card.`,
  "group-too-small": ({ fewest }: { fewest: number }) =>
    `Each of the manipulator’s two groups needs at least ${fewest} players.`,
};
