import { useLayoutEffect, useRef } from "preact/hooks";
import { lastOf } from "../lists.ts";
import { t } from "../messages/index.ts";
import type { Said } from "../protocol.gen.ts";
import { IconButton } from "../ui/Button.tsx";
import { type Channel, type ChatMemory, linesIn } from "./chatModel.ts";
import { useRoom } from "./context.ts";
import "./Chat.css";

interface ConversationProps {
  channel: Channel;
  memory: ChatMemory;
  autofocus?: boolean;
}

/** One channel's lines, and the field to write in. Showing them marks them as read. */
export function Conversation({ channel, memory, autofocus }: ConversationProps) {
  const lines = linesIn(useRoom().connection.log.value, channel);
  const latest = lastOf(lines)?.at ?? 0;
  useLayoutEffect(() => {
    memory.readUpTo.value = { ...memory.readUpTo.value, [channel.id]: latest };
  }, [memory, channel.id, latest]);
  return (
    <>
      <Transcript key={channel.id} lines={lines} />
      {/* Each channel has its own field, so typing never carries on into the next one. */}
      {channel.whyReadOnly
        ? <p class="note centred">{channel.whyReadOnly}</p>
        : <Composer key={`to ${channel.id}`} {...{ channel, memory, autofocus }} />}
    </>
  );
}

export function Line({ said }: { said: Said }) {
  return (
    <>
      <bdi class="chat-name">{said.name}</bdi> <bdi class="chat-text">{said.text}</bdi>
    </>
  );
}

function Transcript({ lines }: { lines: Said[] }) {
  const { you } = useRoom();
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [lines.length]);

  return (
    <div
      ref={scroller}
      class="chat-lines"
      role="log"
      aria-label={t.chat.title}
      tabIndex={0}
      onScroll={(event) => following.current = isNearEnd(event.currentTarget)}
    >
      {lines.length === 0 && <p class="centred chat-empty note">{t.chat.empty}</p>}
      {lines.map((said, index) => (
        <p key={index} class={said.seat === you ? "chat-line chat-line-mine" : "chat-line"}>
          <Line said={said} />
        </p>
      ))}
    </div>
  );
}

function isNearEnd({ scrollTop, scrollHeight, clientHeight }: Element) {
  return scrollHeight - scrollTop < 1.25 * clientHeight;
}

function Composer(
  { channel: { id: channel, name }, memory: { drafts }, autofocus }: ConversationProps,
) {
  const { send } = useRoom();
  const draft = () => drafts.value[channel] ?? "";
  const setDraft = (text: string) => drafts.value = { ...drafts.value, [channel]: text };

  async function say(event: Event) {
    event.preventDefault();
    const text = draft();
    if (!text.trim()) return;
    const accepted = await send({ type: "say", channel, text });
    // Keep whatever the player typed while the message was being sent.
    if (accepted && draft().startsWith(text)) setDraft(draft().slice(text.length));
  }

  return (
    <form class="row chat-composer" onSubmit={say}>
      <input
        class="input grow"
        type="text"
        dir="auto"
        autocomplete="off"
        autofocus={autofocus}
        enterkeyhint="send"
        aria-label={t.chat.message}
        placeholder={`${t.chat.message} · ${name}`}
        value={draft()}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <IconButton type="submit" icon="send" label={t.chat.send} />
    </form>
  );
}
