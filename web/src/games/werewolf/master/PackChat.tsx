import type { ComponentChildren } from "preact";
import { useRoom } from "../../../room/context.ts";
import { GameChat, GameChatButton } from "../../../room/GameChat.tsx";
import { t } from "../messages/index.ts";
import { useGameMaster } from "./useGameMaster.ts";

/** The game's screens, and on a call the chat of the wolves and the master. */
export function WithPackChat({ children }: { children: ComponentChildren }) {
  const { packChat } = useGameMaster().view;
  if (!useRoom().room.onACall) return <>{children}</>;
  const whyReadOnly = packChat === "open" ? undefined : t.timed.readOnly.untilNight;
  const pack = { id: "wolves", name: t.werewolf.channels.wolves, isPublic: false, whyReadOnly };
  return <GameChat channels={packChat && [pack]}>{children}</GameChat>;
}

export function PackChatButton() {
  const { onACall } = useRoom().room;
  return useGameMaster().view.packChat === "open" && onACall ? <GameChatButton /> : null;
}
