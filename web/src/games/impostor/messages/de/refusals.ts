import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "not-one-word": "Tippe nur ein Wort.",
  "clue-is-the-word": "Das ist das geheime Wort. Tippe ein anderes.",
  "not-a-choice": "Wähle ein Wort aus der Liste.",
};
