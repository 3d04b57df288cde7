import type { Role } from "../../protocol.gen.ts";
import { plural } from "./grammar.ts";
import { werewolf } from "./werewolf.ts";

const named = (role: Role) => `“${werewolf.roles[role].name}”`;

type OnLine<Detail extends string = never> = Record<"line" | Detail, number>;
const onLine = (line: number, cause: string) => `Line ${line}: ${cause}`;

/** By the server's codes, and the page's own `unreachable` and `code-blank`. */
export const refusals = {
  "unreachable": "The server does not answer. Are you on the right Wi-Fi?",
  "bad-request": "The server did not understand that. Try reloading the page.",
  "unauthorized": "The server no longer knows this phone. Please try again.",
  "storage-unavailable": "The server could not save that. Please try again.",
  "too-many-requests": "The server is busy. Try again in a moment.",
  "internal-error": "Something went wrong. Please try again.",

  "code-blank": "Type the code from the host’s screen.",
  "room-not-found": "No room has that code. Check it with the host.",
  "room-full": "This room is full.",
  "room-closed": "This room’s game has begun, so nobody can join or leave.",
  "not-seated": "Take a seat first.",
  "not-host": "Only the host can do that.",
  "no-such-seat": "That player has left.",
  "needs-a-phone": ({ name }: { name: string }) => `${name} has no phone, and this needs one.`,
  "no-bots-here": "This game cannot be played with bots.",
  "game-not-found": "That game is not among those that you hosted from this browser.",
  "name-blank": "Type a name, so the others know who you are.",
  "name-too-long": ({ most }: { most: number }) => `A name can have up to ${most} characters.`,
  "name-not-allowed": "That name has characters that cannot be used here.",
  "name-taken": "Someone here has that name already. Try another.",

  "text-blank": "Type something first.",
  "text-too-long": ({ most }: { most: number }) => `A message can have up to ${most} characters.`,
  "channel-closed": "That chat is closed for now.",

  "unknown-game": "This server does not have that game.",
  "bad-settings": "Those house rules are not possible.",
  "single-game": "This room plays one game only, with fixed rules.",
  "game-running": "A game is already under way.",
  "not-all-ready": "Waiting for everyone to be ready.",
  "too-few-players": ({ fewest }: { fewest: number }) => `It takes at least ${fewest} players.`,
  "too-many-players": ({ most }: { most: number }) => `At most ${most} can play this game.`,

  "stale-prompt": "Too late: the game has moved on.",
  "game-over": "The game is over.",
  "not-playing": "You are watching this game. You will be in the next one.",
  "paused": "The game is paused.",

  "team-too-small": ({ fewest }: { fewest: number }) =>
    `Every team needs at least ${fewest} players.`,
  "no-such-team": "This game has no such team.",
  "already-ready": "You are ready already.",
  "not-started": "The game has not started yet.",
  "not-paused": "The game is not paused.",
  "not-the-giver": "That is up to the clue-giver.",
  "cannot-buzz": "You cannot buzz this card.",
  "buzz-open": "Answer the buzz first, or give up the card.",
  "no-such-buzz": "That buzz has been settled already.",

  "no-such-deck": "Choose at least one of the room’s decks.",
  "bad-deck-name": ({ most }: { most: number }) =>
    `Give the deck a name of up to ${most} characters.`,
  "deck-name-taken": "The server has a deck of that name. Try another.",
  "too-many-decks": ({ most }: { most: number }) =>
    `A room can keep ${most} decks of its own. To replace one, use its name.`,
  "deck-too-big": ({ most }: { most: number }) =>
    `A deck can be up to ${most} KiB. Split it in two.`,
  "deck-empty": "There are no cards in this deck.",
  "deck-not-utf8": ({ line }: OnLine) =>
    onLine(line, "This is not UTF-8 text. In a spreadsheet, save the deck as “CSV UTF-8”."),
  "deck-disabled": ({ line }: OnLine) => onLine(line, "The deck has to say “enabled: true”."),
  "deck-too-many-cards": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A deck can have up to ${most} cards.`),
  "deck-too-many-words": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A card can have up to ${most} forbidden words.`),
  "deck-word-too-long": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A word can have up to ${most} characters.`),
  "deck-angle-bracket": ({ line }: OnLine) => onLine(line, "A word cannot contain < or >."),
  "deck-bad-character": ({ line }: OnLine) =>
    onLine(line, "A word has a hidden character or a damaged letter. Type it again."),
  "deck-spreadsheet-error": ({ line }: OnLine) =>
    onLine(line, "A cell holds a spreadsheet’s error instead of a word."),
  "deck-no-secret": ({ line }: OnLine) => onLine(line, "The card has no secret word."),
  "deck-no-words": ({ line }: OnLine) =>
    onLine(line, "The card has no forbidden words. Add them after a comma, or remove it."),
  "deck-bad-quotes": ({ line }: OnLine) =>
    onLine(line, "A quotation mark is not closed, or text follows the closing one."),
  "deck-mixed-separators": ({ line }: OnLine) =>
    onLine(line, "It is unclear where the words part. Use one separator throughout."),
  "deck-unclear-header": ({ line }: OnLine) =>
    onLine(
      line,
      "This could be a heading or a card. Remove it, or start with “secret,disallowed”.",
    ),
  "deck-unknown-column": ({ line, column }: OnLine<"column">) =>
    onLine(line, `Column ${column} has an unknown heading. Remove it or call it “taboo”.`),
  "deck-numbered-rows": ({ line }: OnLine) =>
    onLine(line, "The first column seems to number the cards. Remove it or call it “id”."),
  "deck-bad-yaml": ({ line }: OnLine) =>
    onLine(line, "This is not valid YAML. Check the indentation, brackets and quotes."),
  "deck-yaml-shape": ({ line }: OnLine) =>
    onLine(line, "“words” has to give each secret a list, as in “kite: [wind, string]”."),
  "deck-yaml-alias": ({ line }: OnLine) =>
    onLine(line, "YAML aliases are not supported. Write the words out."),
  "deck-yaml-enabled": ({ line }: OnLine) => onLine(line, "“enabled” has to be true or false."),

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
  "nothing-to-undo": "There is nothing to undo.",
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
