import { signal } from "@preact/signals";
import type { Logged, Said } from "../protocol.gen.ts";

export interface Channel {
  id: string;
  name: string;
  /** Anyone may read it. The button previews no other channel, because a neighbour can see it. */
  isPublic: boolean;
  /** A neighbour could learn a secret from its unread mark, so it gets none. */
  hidesUnread?: boolean;
  /** Why this viewer cannot write here now. */
  whyReadOnly?: string;
}

/** What a chat remembers while the screens around it come and go. */
export function newChatMemory() {
  return {
    /** Unsent text, by channel. */
    drafts: signal<Record<string, string>>({}),
    /** The time of the last line that was shown, by channel. */
    readUpTo: signal<Record<string, number>>({}),
  };
}

export type ChatMemory = ReturnType<typeof newChatMemory>;

export interface ChatLine extends Said {
  at: number;
}

export function linesIn(log: readonly Logged[], channel?: Channel): ChatLine[] {
  return log.flatMap(({ at, event }) =>
    event.type === "said" && event.channel === channel?.id ? [{ ...event, at }] : []
  );
}
