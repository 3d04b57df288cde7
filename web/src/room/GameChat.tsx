import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../messages/index.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { hasKeyboard } from "../ui/hasKeyboard.ts";
import { useSettling } from "../ui/settling.ts";
import { ChatLabel, UnreadMark, useUnread } from "./ChatLabel.tsx";
import { type Channel, newChatMemory } from "./chatModel.ts";
import { useRoom } from "./context.ts";
import { Conversation } from "./Conversation.tsx";
import { isLow, useHasPicture, useIsWide } from "../ui/useIsWide.ts";
import { useRootClass } from "../ui/useRootClass.ts";
import "./GameChat.css";

function newPanel() {
  return {
    ...newChatMemory(),
    isOpen: signal(false),
    shown: signal<string | undefined>(undefined),
    /** The player has picked that channel, so the chat opens on it again in this phase. */
    isPicked: false,
    hasJustClosed: false,
  };
}

type PanelState = ReturnType<typeof newPanel>;

const writableOf = (channels: Channel[]) => channels.filter(({ whyReadOnly }) => !whyReadOnly);

/**
 * Turns to another channel only when the shown one has closed. Or a line that is meant for the pack
 * could go to a lover.
 */
function useFollowedPhase(panel: PanelState, channels: Channel[]) {
  const writable = writableOf(channels).map(({ id }) => id), before = useRef<string[]>([]);
  useLayoutEffect(() => {
    const opened = writable.find((id) => !before.current.includes(id));
    const usable = writable.find((id) => id === panel.shown.value);
    const next = usable ?? opened ?? writable[0];
    before.current = writable;
    if (!next || next === panel.shown.value) return;
    panel.shown.value = next;
    panel.isPicked = false;
  }, [writable.join()]);
}

interface ChatContext {
  panel: PanelState;
  channels: Channel[];
  isWide: boolean;
}

const Context = createContext<ChatContext | null>(null);

interface GameChatProps {
  /** Those that this viewer can read now, or null once the game has no chat any more. */
  channels: Channel[] | null;
  children: ComponentChildren;
}

/** A game's screens, with its chat below or beside them. The chat lasts as long as this does. */
export function GameChat({ channels, children }: GameChatProps) {
  const panel = useMemo(newPanel, []);
  const { chatOff } = useRoom().room;
  const isWide = useIsWide();
  useLayoutEffect(() => {
    if (chatOff) panel.isOpen.value = false;
  }, [chatOff]);
  useFollowedPhase(panel, channels ?? []);
  const isShown = isWide ? !chatOff : panel.isOpen.value;
  return (
    <Context.Provider value={{ panel, channels: channels ?? [], isWide }}>
      <div class={isWide ? "side-by-side" : "one-column"} data-chat={channels !== null && isShown}>
        {children}
        {channels && isShown && <Panel panel={panel} channels={channels} isWide={isWide} />}
      </div>
    </Context.Provider>
  );
}

/** What a screen gives up to an open chat, so that the players stay in view. */
export function useRoomForChat() {
  const { panel, isWide } = useContext(Context)!, isBeside = useHasPicture();
  const isOpen = panel.isOpen.value && !isWide;
  return { hidesHint: isOpen && !isBeside, hidesTools: isOpen && (!isBeside || isLow.value) };
}

export function GameChatUnread() {
  const { panel, channels, isWide } = useContext(Context)!;
  return isWide ? null : <UnreadMark channels={channels} memory={panel} />;
}

export function GameChatButton() {
  return useContext(Context)!.panel.isOpen.value ? null : <OpenButton />;
}

function OpenButton() {
  const { panel, channels, isWide } = useContext(Context)!;
  const unreadIn = useUnread(panel);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (panel.hasJustClosed) holder.current?.querySelector("button")?.focus();
    panel.hasJustClosed = false;
  }, []);

  function open() {
    const writable = writableOf(channels), usable = writable.length > 0 ? writable : channels;
    const last = usable.find(({ id }) => id === panel.shown.value);
    const isKept = last && (panel.isPicked || panel.drafts.value[last.id]);
    panel.shown.value = (isKept ? last : usable.find(unreadIn) ?? last ?? usable[0])?.id;
    panel.isOpen.value = true;
  }

  if (useRoom().room.chatOff || isWide) return null;
  return (
    <div ref={holder} class="chat-button">
      <Button icon="chat" onClick={open}>
        <ChatLabel channels={channels} memory={panel} />
      </Button>
    </div>
  );
}

function Panel({ panel, channels, isWide }: ChatContext) {
  const shown = channels.find(({ id }) => id === panel.shown.value) ?? writableOf(channels)[0] ??
    channels[0];
  useSettling(writableOf(channels).map(({ id }) => id).join());
  useRootClass("chatting");
  const section = useRef<HTMLElement>(null);
  // Never when the game changes the channel, or a secret could be typed on into a public one.
  const focusField = () => hasKeyboard() && section.current?.querySelector("input")?.focus();
  useLayoutEffect(() => {
    if (isWide) return;
    section.current?.focus();
    focusField();
  }, []);
  // Once another channel has stood in for one that was lost, it stays.
  useLayoutEffect(() => void (panel.shown.value = shown?.id), [shown?.id]);

  function show({ id }: Channel) {
    panel.isPicked = true;
    panel.shown.value = id;
    requestAnimationFrame(focusField);
  }
  function close() {
    panel.hasJustClosed = true;
    panel.isOpen.value = false;
  }

  const tabs = channels.map((channel) => (
    <button
      key={channel.id}
      class="chat-tab"
      type="button"
      aria-pressed={channel === shown}
      onClick={() => show(channel)}
    >
      {channel.name}
      {channel !== shown && <UnreadMark channels={[channel]} memory={panel} />}
    </button>
  ));
  return (
    <section
      ref={section}
      class="chat-panel"
      aria-label={t.chat.title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="row">
        {tabs.length > 1 ? tabs : <h2 class="grow">{shown?.name ?? t.chat.title}</h2>}
        {!isWide && <IconButton icon="close" label={t.chat.close} onClick={close} />}
      </div>
      {shown
        ? <Conversation channel={shown} memory={panel} />
        : <p class="note centred chat-empty">{t.chat.closed}</p>}
    </section>
  );
}
