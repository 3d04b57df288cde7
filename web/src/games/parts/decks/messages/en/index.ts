import { deckFaults } from "./deckFaults.ts";
import { decks } from "./decks.ts";

export const messages = { decks, refusals: deckFaults };
