export const games = {
  "millers-hollow": {
    title: "Millers Hollow",
    players: "4 to 40 players, or you and some bots",
    blurb: "Werewolf with 30 roles and no moderator. Everyone plays, even on one sofa.",
  },
  classic: {
    title: "Classic Werewolf",
    players: "4 to 20 players",
    blurb: "Unmask the wolves before they eat the village.",
  },
  "game-master": {
    title: "Millers Hollow with a game master",
    players: "4 to 40 players, and you",
    blurb: "You tell the story and your phone knows the rules. 30 roles; players need no phone.",
  },
  taboo: {
    title: "Taboo",
    players: "2 or more players, in 1 to 4 teams",
    blurb: "Get your team to say the word, without the five words you need most.",
  },
};
