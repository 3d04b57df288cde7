import type { messages as english } from "../en/index.ts";
import { deckFaults } from "./deckFaults.ts";
import { decks } from "./decks.ts";

export const messages: typeof english = { decks, refusals: deckFaults };
