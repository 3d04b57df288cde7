import { lastOf } from "../lists.ts";
import { t } from "../messages/index.ts";
import { type Channel, type ChatMemory, linesIn } from "./chatModel.ts";
import { useRoom } from "./context.ts";
import { Line } from "./Conversation.tsx";

interface ChatProps {
  channels: Channel[];
  memory: ChatMemory;
}

/** Counts the lines of others that this viewer has not seen, where that may show. */
export function useUnread({ readUpTo }: ChatMemory) {
  const { connection, you } = useRoom();
  return (channel: Channel) => {
    const lines = channel.hidesUnread ? [] : linesIn(connection.log.value, channel);
    const readAt = readUpTo.value[channel.id] ?? 0;
    return lines.filter(({ at, seat }) => at > readAt && seat !== you).length;
  };
}

export function UnreadMark({ channels, memory }: ChatProps) {
  const count = channels.map(useUnread(memory)).reduce((sum, unread) => sum + unread, 0);
  if (count === 0) return null;
  return (
    <>
      <span class="chat-unread" aria-hidden="true">{count}</span>
      <span class="visually-hidden">{t.chat.unread(count)}</span>
    </>
  );
}

/** What a chat's button says: the latest public line, and how many lines are unread. */
export function ChatLabel({ channels, memory }: ChatProps) {
  const log = useRoom().connection.log.value;
  const latest = lastOf(linesIn(log, channels.find(({ isPublic }) => isPublic)));
  return (
    <>
      <span class={latest && "visually-hidden"}>{t.chat.title}</span>
      <UnreadMark channels={channels} memory={memory} />
      {latest && <Line said={latest} />}
    </>
  );
}
