import type { Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { GameName, Games, OpenTable } from "../protocol.gen.ts";
import type { TileNote } from "../ui/Tile.tsx";

/** What the home page needs to start a game with bots. */
export interface SoloModule {
  bots: number;
  /** It keeps what is chosen in the browser. */
  Choices: FunctionComponent;
  /** Those that differ from the game's defaults, after these choices. */
  settings(): object;
}

/** What the shell needs of a game. Each part reads the room with `useGame()`. */
export interface GameModule<Name extends GameName = GameName> {
  /** In the lobby: a line or a strip that says what the next game will be, such as its cast. */
  Summary: FunctionComponent;
  /** In the lobby, under the summary: what is worth reading before this game, if anything. */
  Briefing?: FunctionComponent;
  /** In the lobby: what a player's tile says of their part in the next game. */
  noteOn?(seat: number, preview: Games[Name]["preview"] | null): TileNote | undefined;
  /** The few choices that a host makes before most games. Guests see what was chosen. */
  Setup: FunctionComponent;
  /** What playing on a call changes in this game, beyond what it does in all. */
  callHint?(name: string): string;
  /** What a host chooses while all the other players are bots. */
  AloneSetup?: FunctionComponent;
  /** All the other house rules. */
  Settings: FunctionComponent<{ editable: boolean }>;
  /** The game itself, from the deal to the ending. */
  Screen: FunctionComponent;
  /**
   * If the game waits for this seat, a name that no other turn has. It must follow from what
   * everybody knows, because the others can hear its chime and may see the tab's title.
   */
  publicTurn?(view: Games[Name]["view"], you: number): string | false;
  /** `Screen` shows a pause itself, so the shell adds no banner. */
  showsPause?: boolean;
  /** Whether people will close their eyes and listen. If so, the host does a sound check first. */
  needsNarrator?(settings: Games[Name]["settings"]): boolean;
  /** How to play. */
  Rules: FunctionComponent;
  /** The events of the game on the table, in words. */
  History: FunctionComponent;
  /** A past game: its summary, review and history. Without it, `History` is shown. */
  Recap?: FunctionComponent;
  /** How a past game ended, in a line or two, from its last view. Without it, the winners are named. */
  resultOf?(view: Games[Name]["view"] | null): string[];
  /** Puts a part from the record of a past game into words: a role, or a team. */
  nameOfPart: (part: string) => string;
  /** For the sides and awards that the game credits in a room's season. */
  nameOfSide?: (side: string) => string;
  nameOfAward?: (award: string) => string;
  /** For a game that takes latecomers: what one chooses, or is told, before taking a seat. */
  JoinOptions?: FunctionComponent<{ team: Signal<number> }>;
  /** A line about an open room on the home page. It has no room to read. */
  Listing?(props: { table: OpenTable<Name> }): ComponentChildren;
}
