import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/index.ts";
import type { Said } from "../protocol.gen.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { SheetButton } from "../ui/SheetButton.tsx";
import { useRoom } from "./context.ts";
import "./Chat.css";

export interface Channel {
  id: string;
  name: string;
  /** Anyone may read it. The button previews no other channel, because a neighbour can see it. */
  isPublic: boolean;
}

export const roomChannel = (): Channel => ({ id: "room", name: t.chat.room, isPublic: true });

/** Unsent text by channel. It outlives the chat, which closes when the game moves on. */
const drafts = signal<Record<string, string>>({});

/** A button that previews the latest public message and opens the chat, if there is a channel. */
export function Chat({ channels }: { channels: Channel[] }) {
  const { connection } = useRoom();
  const chosen = useSignal<string | null>(null);
  const channel = channels.find(({ id }) => id === chosen.value) ?? channels[0];
  const linesIn = (wanted?: Channel) =>
    connection.log.value
      .map(({ event }) => event as Said)
      .filter((event) => event.type === "said" && event.channel === wanted?.id);
  const latest = linesIn(channels.find(({ isPublic }) => isPublic)).at(-1);

  const label = (
    <>
      <span class={latest && "visually-hidden"}>{t.chat.title}</span>
      {latest && <Line said={latest} />}
    </>
  );
  return (
    <div class="chat-button">
      <SheetButton icon="chat" title={channel?.name ?? t.chat.title} label={label}>
        {channels.filter((other) => other !== channel).map(({ id, name }) => (
          <Button
            key={id}
            onClick={() => chosen.value = id}
          >
            {t.chat.switchTo(name)}
          </Button>
        ))}
        <Transcript lines={linesIn(channel)} empty={channel ? t.chat.empty : t.chat.closed} />
        {channel && <Composer channel={channel.id} />}
      </SheetButton>
    </div>
  );
}

function Line({ said }: { said: Said }) {
  return (
    <>
      <bdi class="chat-name">{said.name}</bdi> <bdi class="chat-text">{said.text}</bdi>
    </>
  );
}

function Transcript({ lines, empty }: { lines: Said[]; empty: string }) {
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
      {lines.length === 0 && <p class="centred chat-empty note">{empty}</p>}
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

function Composer({ channel }: { channel: string }) {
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
    <form class="row" onSubmit={say}>
      <input
        class="input grow"
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t.chat.message}
        placeholder={t.chat.message}
        value={draft()}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <IconButton type="submit" icon="send" label={t.chat.send} />
    </form>
  );
}
