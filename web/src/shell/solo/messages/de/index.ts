import type { messages as english } from "../en/index.ts";

export const messages: typeof english = {
  solo: {
    intro: (game, bots) => `${game}, mit dir und ${bots} Bots.`,
    guest: "Gast",
    roomName: "Allein gespielt",
  },
};
