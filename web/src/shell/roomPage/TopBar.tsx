import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Fitted } from "../../ui/Fitted.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { HostTools } from "../hosting/HostTools.tsx";
import { Invite } from "../links/Invite.tsx";
import { People } from "../seats/People.tsx";
import { SeatHistory } from "../seats/SeatHistory.tsx";

export function TopBar({ game }: { game: GameModule }) {
  const { room, you, isHost, seat } = useRoom();
  const playing = room.match !== null;
  return (
    <header class="top-bar">
      <p class="grow">
        <span class="eyebrow">{t.lobby.room(room.code)}</span>
        <Fitted>{seat(you)?.name}</Fitted>
      </p>
      {playing && (
        <SheetButton icon="history" title={t.shell.history} showsTitle>
          <SeatHistory />
          <game.History />
        </SheetButton>
      )}
      <SheetButton icon="book" title={t.shell.rules} showsTitle>
        <game.Rules />
        <p class="note">{t.room.headphones}</p>
        {playing && (
          <>
            <h3>{t.lobby.houseRules}</h3>
            <game.Settings editable={false} />
          </>
        )}
      </SheetButton>
      <SheetButton icon="people" title={t.lobby.people} showsTitle>
        <People />
        <Invite />
      </SheetButton>
      {isHost && room.tools.length > 0 && <HostTools />}
    </header>
  );
}
