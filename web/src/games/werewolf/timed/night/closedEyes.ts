import type { TimedSettings } from "../../../../protocol.gen.ts";
import type { TimedGame } from "../useTimed.ts";

/** The server leaves this much time before a call that finds people with their eyes open. */
export const CLOSING_EYES_MS = 7000;

/** On a call and in a lobby of the classic API, roles are called but everybody stays awake. */
export const closesEyes = ({ night, onACall, callsEndWhenAnswered }: TimedSettings) =>
  night === "called" && !onACall && !callsEndWhenAnswered;

export const isCallInTheDark = ({ step, settings, players }: TimedGame) =>
  step.called !== null && closesEyes(settings) &&
  players.some(({ alive, isBot }) => alive && !isBot);
