import { list, plural } from "../../../../messages/en/grammar.ts";

export const tabooSetup = {
  callHint: "Everybody needs their own screen.",
  teams: "Teams",
  team: "Team",
  anyTeam: "Smallest team",
  teamSize: (team: string, players: number) =>
    `${team}: ${plural(players, { one: "# player", other: "# players" })}`,
  balance: "Balance",
  shuffle: "Shuffle",
  movePlayers: "Move players",
  closed: "This game has started, and nobody else can join.",
  listing: (teams: number, decks: string[]) =>
    `${plural(teams, { one: "# team", other: "# teams" })}. Cards from ${list(decks)}.`,
  gathering: "Waiting for players",
  underWay: (turn: number) => `Under way: turn ${turn}`,

  turnSeconds: "Seconds per turn",
  turnsEach: "Turns for each player",
  pace: (seconds: number, turns: number) =>
    plural(turns, {
      one: `Everyone gets # turn of ${seconds} seconds.`,
      other: `Everyone gets # turns of ${seconds} seconds.`,
    }),
  turnsForEachTeam: "Turns for each team",
  rounds: (rounds: number, teams: number) =>
    teams > 1
      ? plural(rounds, { one: "The game has # round.", other: "The game has # rounds." })
      : "",
  oneTeam: "With fewer than four players, you are one team, and play against your own best score.",
  forbiddenWords: "Forbidden words on a card",
  allWords: "All",
  phones: {
    label: "Phones",
    own: "Our own phones",
    one: "One phone",
    ownHint: "Anyone without a phone can play too: tap “Add players”.",
    oneHint: "You pass this phone round. Tap “Add players” to type the names.",
    justTeams: { label: "Just teams", hint: "No names: each team picks who gives the clues." },
    teacher: { label: "I only run the game", hint: "You are in no team, like a teacher." },
  },
  duringTheGame: "During the game",
  rules: {
    freeSkips: { label: "Free skips", hint: "A skip costs nothing. A buzzed card still does." },
    hostControls: {
      label: "The host is the referee",
      hint: "Only the host pauses and corrects cards.",
    },
    lateJoin: { label: "Late joins", hint: "A latecomer joins a team instead of watching." },
    equalTurns: { label: "Equal turns", hint: "Every team gets to play the last round." },
    reviewsTurns: { label: "Review each turn", hint: "Correct any card before the next turn." },
    pausesForGiver: {
      label: "Wait for the clue-giver",
      hint: "Pause if their phone goes offline.",
    },
  },

  deckTooSmall: (needed: number) =>
    `These decks may run out: this game can take about ${needed} cards. Add a deck, or play a shorter game.`,
  fewUnseen: (needed: number) =>
    `Cards may repeat: this game can take about ${needed}, and you have seen most of these.`,
};
