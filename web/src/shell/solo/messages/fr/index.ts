import type { messages as english } from "../en/index.ts";

export const messages: typeof english = {
  solo: {
    intro: (game, bots) => `${game}, avec toi et ${bots} robots.`,
    guest: "Invité",
    roomName: "Partie en solo",
  },
};
