import type { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { OpenTable } from "../protocol.gen.ts";

/**
 * What the shell needs of a game. Each part reads the room with `useRoom()`, and knows the types
 * of its own game's settings, view and events.
 */
export interface GameModule {
  /** In the lobby: what the next game will be, such as its cast. */
  Preview: FunctionComponent;
  /** The house rules. */
  Settings: FunctionComponent<{ editable: boolean }>;
  /** The game itself, from the deal to the ending. */
  Screen: FunctionComponent;
  /** `Screen` shows a pause itself, so the shell adds no banner. */
  showsPause?: boolean;
  /** How to play. */
  Rules: FunctionComponent;
  /** The events of the game on the table, in words. */
  History: FunctionComponent;
  /** A past game: its summary, review and history. Without it, `History` is shown. */
  Recap?: FunctionComponent;
  /** How a past game ended, in a line or two, from its last view. Without it, the winners are named. */
  resultOf?: (view: unknown) => string[];
  /** Puts a part from the record of a past game into words: a role, or a team. */
  nameOfPart: (part: string) => string;
  /** For the sides and awards that the game credits in a room's season. */
  nameOfSide?: (side: string) => string;
  nameOfAward?: (award: string) => string;
  /** For a game that takes latecomers: what one chooses, or is told, before taking a seat. */
  JoinOptions?: FunctionComponent<{ team: Signal<number> }>;
  /** A line about an open room on the home page. It has no room to read. */
  Listing?: FunctionComponent<{ table: OpenTable }>;
}
