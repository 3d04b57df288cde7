import type { RoomSource } from "../live/connection.ts";
import { t } from "../messages/index.ts";
import { hasKeyboard } from "../ui/hasKeyboard.ts";
import { SheetButton } from "../ui/SheetButton.tsx";
import { ChatLabel } from "./ChatLabel.tsx";
import { type Channel, type ChatMemory, newChatMemory } from "./chatModel.ts";
import { useRoom } from "./context.ts";
import { Conversation } from "./Conversation.tsx";

const memories = new WeakMap<RoomSource, ChatMemory & { match: number | null }>();

/** A draft goes along from a game's ending to the lobby, but not past the next game. */
function useRoomChatMemory(): ChatMemory {
  const { connection, room: { match } } = useRoom();
  let memory = memories.get(connection) ?? { ...newChatMemory(), match };
  if (match !== null && match !== memory.match) {
    memory = { ...newChatMemory(), readUpTo: memory.readUpTo, match };
  }
  memories.set(connection, memory);
  return memory;
}

/** The room's chat between games: a button that opens it in a sheet. */
export function Chat() {
  const memory = useRoomChatMemory();
  if (useRoom().room.chatOff) return null;
  const channel: Channel = { id: "room", name: t.chat.room, isPublic: true };
  const label = <ChatLabel channels={[channel]} memory={memory} />;
  return (
    <div class="chat-button">
      <SheetButton icon="chat" title={channel.name} label={label}>
        <Conversation channel={channel} memory={memory} autofocus={hasKeyboard()} />
      </SheetButton>
    </div>
  );
}
