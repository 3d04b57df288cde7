export const messages = {
  solo: {
    intro: (game: string, bots: number) => `${game}, with you and ${bots} bots.`,
    guest: "Guest",
    roomName: "Playing alone",
  },
};
