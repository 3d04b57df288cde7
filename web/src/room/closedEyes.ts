import { signal } from "@preact/signals";
import { createContext, type FunctionComponent } from "preact";

/** While it is set, the shell shows nothing of its own around the game. */
export const areEyesClosed = signal(false);

export interface SoundCheckProps {
  onPassed: () => void;
  onClose: () => void;
}

/** The sheet that the host must go through before the next game, if any. */
export const SoundCheckDue = createContext<FunctionComponent<SoundCheckProps> | null>(null);
