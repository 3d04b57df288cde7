import { timedLobby } from "./timedLobby.ts";

export const messages = { timedLobby };
