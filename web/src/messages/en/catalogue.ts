/** What the shell says of a game before its code, with all its other words, is loaded. */
export const catalogue = {
  games: {
    "millers-hollow": {
      title: "Werewolf",
      players: "4 to 40 players, or you and some bots",
      blurb: "Find the wolves before they eat the village. Nobody has to moderate.",
    },
    classic: {
      title: "Classic Werewolf",
      players: "4 to 20 players",
      blurb: "Unmask the wolves before they eat the village.",
    },
    "game-master": {
      title: "Werewolf with a game master",
      players: "4 to 40 players, and you",
      blurb: "You tell the story and your phone knows the rules. 30 roles; players need no phone.",
    },
    taboo: {
      title: "Taboo",
      players: "2 or more players, in 1 to 4 teams",
      blurb: "Get your team to say the word, without the five words you need most.",
    },
    impostor: {
      title: "Impostor",
      players: "3 to 12 players, five minutes",
      blurb: "Everyone knows the secret word but one. Who is only pretending?",
    },
  },
  usualWay: "Parlour runs it",
  ways: { "game-master": "I am the game master", classic: "Classic rules" },
};
