import type { FunctionComponent } from "preact";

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
  /** How to play. */
  Rules: FunctionComponent;
  /** The events of the game on the table, in words. */
  History: FunctionComponent;
  /** A past game: its summary, review and history. Without it, `History` is shown. */
  Recap?: FunctionComponent;
}
