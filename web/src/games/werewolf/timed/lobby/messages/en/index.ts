import { botChoices } from "./botChoices.ts";
import { timedLobby } from "./timedLobby.ts";

export const messages = { botChoices, timedLobby };
