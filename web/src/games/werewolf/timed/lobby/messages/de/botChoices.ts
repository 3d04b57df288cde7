import type { botChoices as english } from "../en/botChoices.ts";

export const botChoices: typeof english = {
  role: "Deine Rolle",
  anyRole: "Beliebig",
  title: "Bots",
  kinds: {
    quiet: { label: "Still", hint: "Sie stimmen ab, sagen aber nichts." },
    casual: { label: "Locker", hint: "Sie reden mit und sind leicht zu täuschen." },
    talking: { label: "Schlau", hint: "Sie argumentieren, bluffen und entlarven Lügen." },
  },
};
