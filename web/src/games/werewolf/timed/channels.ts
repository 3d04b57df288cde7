import type { Channel } from "../../../room/chatModel.ts";
import { t } from "../messages/index.ts";
import type { TimedGame } from "./useTimed.ts";

/**
 * The chats that the server opens to this viewer. While news is held they all close, because which
 * of them are still open could give it away.
 */
export function channelsOf(game: TimedGame, isNewsHeld: boolean, onACall: boolean): Channel[] {
  const { me, publicChannels } = game.view;
  const readable: string[] = me?.readableChannels ?? publicChannels;
  const known = Object.entries(t.werewolf.channels).filter(([id]) => readable.includes(id));
  return known.map(([id, name]) => ({
    id,
    name,
    isPublic: id === "day",
    // A lobby of the classic API has the wolves' chat wherever its players sit.
    hidesUnread: !onACall && game.settings.night === "called" && ["wolves", "lovers"].includes(id),
    whyReadOnly: me?.channels.includes(id) && !isNewsHeld
      ? undefined
      : whyReadOnly(id, game, isNewsHeld),
  }));
}

function whyReadOnly(channel: string, { card, isDead }: TimedGame, isNewsHeld: boolean) {
  const text = t.timed.readOnly;
  if (!card) return text.watching;
  if (isNewsHeld) return text.duringTheNews;
  if (isDead) return text.dead;
  return channel === "wolves" ? text.untilNight : text.untilMorning;
}
