import type { Channel } from "../../../room/chatModel.ts";
import { t } from "../messages/index.ts";
import type { TimedGame } from "./model.ts";

interface ChatView {
  publicChannels: string[];
  me: { channels: string[]; readableChannels: string[] } | null;
}

/** The chats that the server opens to this viewer. */
export function chatsOf({ me, publicChannels }: ChatView, isOnACall: boolean) {
  const readable = me?.readableChannels ?? publicChannels;
  return { readable, writable: me?.channels ?? [], isOnACall };
}

export function channelsOf(game: TimedGame): Channel[] {
  const { readable, writable, isOnACall } = game.chats;
  const known = Object.entries(t.werewolf.channels).filter(([id]) => readable.includes(id));
  return known.map(([id, name]) => ({
    id,
    name,
    isPublic: id === "day",
    hidesUnread: !isOnACall && (id === "wolves" || id === "lovers"),
    whyReadOnly: writable.includes(id) ? undefined : whyReadOnly(id, game),
  }));
}

function whyReadOnly(channel: string, { card, isDead }: TimedGame) {
  const text = t.timed.readOnly;
  if (!card) return text.watching;
  if (isDead) return text.dead;
  return channel === "wolves" ? text.untilNight : text.untilMorning;
}
