import { list, plural, sections } from "../../../../messages/en/grammar.ts";

export const taboo = {
  teams: ["Stars", "Moons", "Hearts", "Bolts"],
  stranger: "Someone",
  score: "Score",
  points: (count: number) => plural(count, { one: "# point", other: "# points" }),
  yours: (team: string) => `${team} (you)`,
  turn: (turn: number) => `Turn ${turn}`,
  cardsLeft: (count: number) => plural(count, { one: "# card left", other: "# cards left" }),
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  newCardsLeft: (count: number) =>
    plural(count, { one: "# new card left", other: "# new cards left" }),
  repeating: "Cards are repeating",
  someoneOf: (team: string) => `One of the ${team}`,
  joinedTeam: (name: string, team: string) => `${name} has joined the ${team}.`,
  buzzedOut: "Buzzed",
  results: {
    completed: "Correct",
    discarded: "Skipped",
    "timed-out": "No point",
    skipped: "Skipped",
  },

  gathering: {
    title: "Get ready",
    hint: "The game starts when each team has two players and everyone is ready.",
    waiting: "You are ready. Waiting for the others…",
    notReady: "Not ready",
    nobody: "Nobody yet",
  },

  offer: {
    yours: "Your turn",
    theirs: (giver: string) => `${giver} is up`,
    hints: {
      giver: (seconds: number) =>
        `You give the clues, for ${seconds} seconds. Hide your screen from your team.`,
      guesser: (giver: string) => `Get ready to guess. ${giver} starts the clock.`,
      rival: (giver: string) => `Get ready to catch ${giver} saying a forbidden word.`,
      borrower: (giver: string) =>
        `${giver} gives the clues on a team-mate’s phone, or the host’s.`,
      onePhone: (host: string) => `Everybody gives their clues on ${host}’s phone.`,
      watcher: (giver: string) => `${giver} starts the clock.`,
    },
    handTo: (giver: string) => `Hand the phone to ${giver}`,
    handToTeam: (team: string) => `Hand the phone to the ${team}`,
    lastCall: (team: string) =>
      `The ${team} still have a turn, but they are offline. If none of them comes back, the game ends.`,
    deckSpent: "You have seen every card in these decks, so cards will come up again.",
    toBeat: (best: number) => `Your best score so far: ${best}. Can you beat it?`,
    away: (giver: string) =>
      `${giver} is offline. If they don’t come back, somebody else goes first.`,
    start: "Start the clock",
    giver: "Gives clues",
    next: "Up next",
  },

  card: { label: "The card", forbidden: "Don’t say" },
  giver: {
    title: "Give clues",
    correct: "Correct",
    skip: "Skip",
    giveUp: "Give up card",
    acknowledge: "Play on",
  },
  rival: {
    title: (giver: string) => `Listen to ${giver}`,
    shield: (team: string) => `Don’t let the ${team} see this card.`,
  },
  buzzer: {
    buzz: "Buzz!",
    withdraw: "Take back my buzz",
    spent: "You have buzzed this card",
  },
  guesser: {
    title: "Guess!",
    hint: (giver: string) => `Listen to ${giver} and shout your guesses.`,
  },
  onlooker: {
    title: "You are watching",
    hint: (giver: string, team: string) => `${giver} is giving clues to the ${team}.`,
    joining: (team: string) => `You play for the ${team} from the next turn.`,
  },
  buzzedBy: (names: string[]) =>
    `${names.length > 2 ? `${names.length} players` : list(names)} buzzed!`,
  sayItAloud: (giver: string) => `Say it out loud: ${giver} may not see it.`,
  finished: "This turn’s cards",
  noneFinished: "Finished cards appear here.",

  pause: {
    pause: "Pause",
    resume: "Resume",
    resumeAnyway: "Run the clock without them",
    title: "Paused",
    by: (name: string) => `${name} paused the game.`,
    anyone: "Any player can resume it.",
    away: (giver: string) => `${giver} has lost the connection.`,
    lentAway: (giver: string, lender: string) =>
      `${giver} was using ${lender}’s phone, which has lost the connection.`,
    onlyHost: "The host can resume it.",
    untilBack: "The game goes on when they are back.",
  },

  takeOver: {
    hint: (handOver: string) => `The turn can go on here. ${handOver} first.`,
    yours: "You can go on with your turn here.",
    button: "Go on with this phone",
  },

  review: {
    title: "Check the cards",
    hint: "Did a card get the wrong result? Any player can change it.",
    hostsHint: "Did a card get the wrong result? The host can change it.",
    done: "Next turn",
    finish: "See who won",
    waiting: (giver: string) => `${giver} starts the next turn when you all agree.`,
  },

  scoreCard: {
    title: "Score card",
    empty: "No card has been played yet.",
    word: "Word",
    total: "Total",
    turn: (turn: number, giver: string, team: string) => `Turn ${turn}: ${giver}, for the ${team}`,
    point: "+1",
  },

  ending: {
    over: "Game over",
    youWon: "You won",
    winners: (teams: string[]) =>
      teams.length === 1 ? `The ${teams[0]} win!` : `The ${list(teams)} tie!`,
    alone: (points: number) =>
      plural(points, { one: "You scored # point!", other: "You scored # points!" }),
    noWinner: "No winner this time",
    onFullRounds: (score: string) => `Only full rounds count, which makes it ${score}.`,
    newBest: (old: number) => `A new best score! The old one was ${old}.`,
    best: (best: number) => `Your best score is ${best}.`,
    outOfCards: "The deck ran out.",
  },

  rules: sections({
    "Give clues":
      "Teams take turns. One player sees a card and talks their team into saying its top " +
      "word, without using any word on the card. No gestures, spelling or rhymes.",
    "Score": "Play as many cards as you can before the clock runs out. A guessed card is a point " +
      "for your team. A skipped card is a point for every other team.",
    "Buzz": "The other teams see the card too, and buzz when they hear a forbidden word. The " +
      "giver then gives up the card, which counts as a skip, or plays on if it was a false " +
      "alarm. The clock keeps running.",
    "Win":
      "The game ends after the last round, or when the deck runs out. The team with the most " +
      "points wins. If the deck runs out before the leading team has had its whole turn, that " +
      "round does not count against it.",
  }),
};
