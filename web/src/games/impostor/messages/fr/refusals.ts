import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "not-one-word": "Écris un seul mot.",
  "clue-is-the-word": "C’est le mot secret. Écris-en un autre.",
  "not-a-choice": "Choisis un mot de la liste.",
};
