import { useSignal } from "@preact/signals";
import { translated } from "../../../messages/index.ts";
import { GameChatButton, GameChatUnread } from "../../../room/GameChat.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { t } from "../messages/index.ts";
import { saidOn } from "../talk/speech.ts";
import type { TimedGame } from "./useTimed.ts";

const loadSheet = () => translated(import("./SaySheet.tsx"));

export const areBotsListening = ({ settings, players }: TimedGame) =>
  settings.bots !== "quiet" && players.some(({ isBot, alive }) => isBot && alive);

/** With bots at the table, this stands in the chat's place, and its sheet leads on to the chat. */
export function SayButton({ game }: { game: TimedGame }) {
  const { view, players, log } = game, isOpen = useSignal(false);
  const said = saidOn(view.square.turn, log).filter(({ speaker }) => players[speaker]!.isMe);
  const left = view.phrasebook!.mostADay - said.length;
  const sheet = useLoaded(loadSheet);
  if (left <= 0 || sheet === "failed") return <GameChatButton />;
  return (
    <div class="chat-button">
      <Button icon="chat" onClick={() => isOpen.value = true}>
        {t.talk.say}
        <GameChatUnread />
      </Button>
      {isOpen.value && sheet !== "loading" && (
        <sheet.SaySheet
          game={game}
          left={left}
          onClose={() => isOpen.value = false}
        />
      )}
    </div>
  );
}
