export const games = {
  classic: {
    title: "Classic Werewolf",
    players: "4 to 20 players",
    blurb: "Unmask the wolves before they eat the village.",
  },
};
