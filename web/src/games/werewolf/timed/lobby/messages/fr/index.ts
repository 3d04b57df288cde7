import type { messages as english } from "../en/index.ts";
import { timedLobby } from "./timedLobby.ts";

export const messages: typeof english = { timedLobby };
