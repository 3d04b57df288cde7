import type { messages as english } from "../en/index.ts";
import { botChoices } from "./botChoices.ts";
import { timedLobby } from "./timedLobby.ts";

export const messages: typeof english = { botChoices, timedLobby };
