import type { botChoices as english } from "../en/botChoices.ts";

export const botChoices: typeof english = {
  role: "Ton rôle",
  anyRole: "Au hasard",
  title: "Robots",
  kinds: {
    quiet: { label: "Muets", hint: "Ils votent, mais ne parlent jamais." },
    casual: { label: "Naïfs", hint: "Ils parlent, et sont faciles à tromper." },
    talking: { label: "Malins", hint: "Ils argumentent, bluffent et repèrent les mensonges." },
  },
};
