import type { Call, UnmoderatedView } from "../../../../protocol.gen.ts";
import { list, plural } from "../../../../messages/en/grammar.ts";

export interface Task {
  title: string;
  detail: string;
}

const task = (title: string, detail: string) => (): Task => ({ title, detail });

/** By a question's `ask`, given its victims. All are about as long as the decoys. */
const tasks: Record<string, (victims: string[]) => Task> = {
  steal: task("Steal a card", "The card that you take is your role for the rest of the game."),
  act: task("Play a part", "You have its power until tomorrow night, and then the card is gone."),
  "choose-side": task("Choose your side", "You stay on that side for the rest of the game."),
  pair: task("Choose a lover", "Your two picks fall in love. If one dies, so does the other."),
  look: task("Look at a card", "You learn this player’s secret at the end of the night."),
  sniff: task("Sniff for wolves", "You learn if this player or one of their neighbours is a wolf."),
  "choose-model": task("Choose your model", "If your model ever dies, you become a wolf."),
  mark: task("Mark a player", "They start tomorrow’s vote with votes already against them."),
  protect: task("Protect a player", "The wolves cannot eat the player you watch over tonight."),
  hunt: task("Choose the prey", "The pack attacks whoever most wolves pick. A lot settles a tie."),
  peek: task("Dare to peek?", "Pick yourself to glimpse two players, one a wolf. You may be seen."),
  "white-hunt": task("Eat a wolf?", "Tonight you may turn on one of your own pack, in secret."),
  "big-bad-hunt": (prey) => ({
    title: "Take a second victim",
    detail: `The pack went for ${list(prey) || "nobody"}. You eat someone else, alone.`,
  }),
  infect: (prey) => ({
    title: "Infect the prey?",
    detail: `Once a game: pick ${list(prey)} to make a new wolf instead of a meal.`,
  }),
  heal: (victims) => ({
    title: "Use the healing potion?",
    detail: victims.length
      ? `The wolves attacked ${list(victims)}. You can heal once a game.`
      : "You are shown no victim tonight. You can heal once a game.",
  }),
  poison: task("Use the poison?", "Whoever you pick dies at dawn. You can poison once a game."),
  charm: task("Charm a player", "You win once every other living player is under your spell."),
  bury: task("Take a dead player’s role?", "You give up your own card and play on with theirs."),
};

const decoys = {
  suspect: task(
    "Name a suspect",
    "Who seems most like a wolf? Your pick is secret and harms nobody.",
  ),
  letter: task("Pick a lucky letter", "It changes nothing, but it hides those who really choose."),
  mourn: task("Pay your respects", "It changes nothing, but it hides a servant who takes a role."),
  spare: (pick: number): Task => ({
    title: `Pick ${pick} is only for show`,
    detail: "It changes nothing, but it makes your taps look like everyone’s.",
  }),
};

const ties: Record<UnmoderatedView["tieRules"][number], string> = {
  "run-off": "A tie leads to a second round.",
  lot: "Another tie is settled by lot.",
  nobody: "After another tie, nobody goes.",
  sheriff: "The sheriff breaks a tie.",
  scapegoat: "A scapegoat, if there is one, dies for a tie. If not:",
};

interface ChoiceText {
  title: string;
  hint: string;
  confirm: (names: string[]) => string;
  waiting: (names: string[]) => string;
}

const choices: Partial<Record<Call, ChoiceText>> = {
  shoot: {
    title: "Take your last shot",
    hint: "You are dying, hunter. Whoever you pick dies with you.",
    confirm: (names) => `Shoot ${list(names)}`,
    waiting: (names) => `${list(names)} has one last shot`,
  },
  delegate: {
    title: "Pass on your badge",
    hint: "With your last words, name the next sheriff.",
    confirm: (names) => `Make ${list(names)} sheriff`,
    waiting: (names) => `${list(names)} is naming a new sheriff`,
  },
  settle: {
    title: "Break the tie",
    hint: "As sheriff, you decide which of the tied players goes.",
    confirm: (names) => `Vote out ${list(names)}`,
    waiting: (names) => `${list(names)} is breaking the tie`,
  },
  ban: {
    title: "Ban some voters",
    hint: "You took the blame. Pick everyone who may not vote tomorrow.",
    confirm: ({ length }) =>
      length ? plural(length, { one: "Ban # player", other: "Ban # players" }) : "Ban nobody",
    waiting: (names) => `${list(names)} is banning voters`,
  },
};

/** Millers Hollow without a game master. */
export const unmoderated = {
  when: (time: string, beat: number, beats: number) => `${time} · Step ${beat} of ${beats}`,
  idle: "Nobody has answered for a whole turn, so the game is paused. Any answer wakes it.",
  pick: "Pick a player",
  ready: "Ready",

  reveal: {
    when: "The deal",
    title: "Look at your card",
    hint: "Keep it to yourself. You can look again at any time.",
    confirm: "I know my role",
    waiting: "Waiting for the others",
    progress: (ready: number, all: number) => `${ready} of ${all} have seen their card.`,
  },

  /** What a neighbour can see. It is the same for every role. */
  night: {
    title: "Peek, then pick",
    burial: "The burial",
    hint: "Everyone has a task under the cover.",
    round: (pick: number, picks: number) =>
      `Everyone has a task. This is pick ${pick} of ${picks}.`,
    done: "Your answer is in",
    doneHint: "To change it, pick again.",
    refused: "Look under the cover, then pick again.",
    peek: "Peek at my task",
    tiles: "Choices",
    nobody: "Nobody",
    letter: (index: number) => String.fromCharCode("A".charCodeAt(0) + index),
    select: "Tap a tile",
    confirm: "Confirm",
    waiting: "Waiting for the village",
  },

  /** What is under the cover. */
  cover: {
    label: "Your secret task",
    tasks,
    decoys,
    pick: (pick: number) => `Pick ${pick}`,
    current: (pick: number) => `Pick ${pick} · now`,
    any: "You may pick any tile.",
    anyPlayer: "You may pick any player.",
    anyBut: (names: string[]) => `Any tile except ${list(names)}.`,
    only: (names: string[]) => `Your options: ${names.join(", ")}.`,
    meaning: (letter: string, meaning: string) => `${letter} for ${meaning}`,
    marks: (marks: string[]) => `The pack so far: ${list(marks)}.`,
    mark: (wolf: string, prey: string) => `${wolf} picks ${prey}`,
    noMarks: "No wolf has picked yet. Peek again to see.",
    advice: "Everyone peeks. Keep a straight face.",
    answer: (picks: string[]) => `Your answer: ${picks.join(", then ")}.`,
    noAnswer: "You have not answered yet.",
    notAllowed: "One of your picks was not among your options.",
    required: "This task does not let you pick Nobody.",
    close: "Let go, or tap, to hide this.",
  },

  results: {
    title: "Open your night card",
    hint: "Everyone gets one. Most are empty.",
    open: "My night card",
    label: "What you learned tonight",
    nothing: "You learned nothing new tonight. The village slept, and so did you.",
    kept: "Your role card keeps what you need to remember.",
    unread: "Open the card first",
    confirm: "I have read it",
    done: "Dawn is coming",
  },

  news: {
    eyebrow: "News",
    dawn: "Morning",
    count: "The votes are in",
    other: "Hear ye, hear ye",
    next: "Continue",
  },

  discussion: {
    title: "Who is a werewolf?",
    hint: "Talk it over. The vote opens once most of you are ready.",
    ready: "Ready to vote",
    underWay: "The village is talking.",
    progress: (ready: number) => `${ready} ready, waiting for more`,
  },

  ballot: {
    vote: "Vote someone out",
    elect: "Elect a sheriff",
    runOff: "Second round",
    judge: "The judge calls a new vote",
    ties,
    mayChange: "You can change your vote until the count.",
    sheriffTwice: "The sheriff’s vote counts twice.",
    confirm: (name: string) => `Vote for ${name}`,
    cast: (name: string) => `You voted for ${name}`,
    abstain: "Abstain",
    abstained: "You abstained",
    voted: "Voted",
    raven: "Raven’s mark",
    noVote: "You have no vote this time",
    underWay: "The village is voting.",
  },

  choices,
  waitingHint: "The game goes on once they have chosen.",
  asleep: "The village is asleep.",

  sign: {
    give: "Give the sign for a second vote",
    withdraw: "Sign given. Take it back",
  },

  guess: {
    invitation: "Who are the wolves? Tap your suspects. Everyone sees your guess at the end.",
    save: "Save my guess",
    saved: "Guess saved",
    title: "The ghosts’ guesses",
    made: (ghost: string, names: string[]) => `${ghost} suspected ${list(names) || "nobody"}.`,
  },
};
