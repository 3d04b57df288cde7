import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "team-too-small": ({ fewest }) => `Jedes Team braucht mindestens ${fewest} Personen.`,
  "no-such-team": "Dieses Team gibt es hier nicht.",
  "already-ready": "Du bist schon bereit.",
  "not-started": "Das Spiel hat noch nicht begonnen.",
  "not-paused": "Das Spiel ist nicht pausiert.",
  "not-the-giver": "Das kann nur die Person, die gerade erklärt.",
  "cannot-buzz": "Bei dieser Karte kannst du nicht „Tabu!“ drücken.",
  "buzz-open": "Jemand hat „Tabu!“ gedrückt. Tippe erst auf „Weiter“ oder gib die Karte ab.",
  "no-such-buzz": "Dieses „Tabu!“ ist schon geklärt.",
};
