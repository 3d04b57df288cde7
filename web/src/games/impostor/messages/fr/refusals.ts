import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "not-one-word": "Écris un seul mot.",
  "not-a-choice": "Choisis un mot de la liste.",
};
