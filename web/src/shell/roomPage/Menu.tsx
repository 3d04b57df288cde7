import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { usePlayers } from "../../room/usePlayers.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { lazy } from "../../ui/Lazy.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { stayAwake, staysAwake, stopsMusic } from "../../ui/useWakeLock.ts";
import { HostTools } from "../hosting/HostTools.tsx";
import { Invite } from "../links/Invite.tsx";
import { NameRoom } from "../lobby/NameRoom.tsx";
import { Seating } from "../lobby/Seating.tsx";
import { Standings } from "../lobby/Standings.tsx";
import { ChangeFigure } from "../seats/FigurePicker.tsx";
import { People } from "../seats/People.tsx";
import { SeatHistory } from "../seats/SeatHistory.tsx";
import { WaysOut } from "./WaysOut.tsx";

export { HostTools };

const RoomLibrary = lazy(async () => (await import("../library/RoomLibrary.tsx")).RoomLibrary);

interface MenuProps {
  game: GameModule;
  onClose: () => void;
}

interface Entry {
  /** Each entry has its own. */
  icon: IconName;
  title: string;
  contents: ComponentChildren;
}

/** All that a room offers beside the task at hand. An entry opens in the menu's place. */
export function Menu({ game, onClose }: MenuProps) {
  const entries = useEntries({ game, onClose });
  const icon = useSignal<IconName | null>(null);
  const { title, contents } = entries.find((entry) => entry.icon === icon.value) ?? {};
  return (
    <Sheet key={icon.value} title={title ?? t.shell.menu} onClose={onClose}>
      {contents ?? (
        <>
          <div class="menu">
            {entries.map(({ icon: each, title }) => (
              <Button
                key={each}
                icon={each}
                onClick={() => icon.value = each}
              >
                {title}
              </Button>
            ))}
          </div>
          {stopsMusic && (
            <Switch {...t.lobby.stayAwake} value={staysAwake.value} onChange={stayAwake} />
          )}
          <LanguagePicker />
          <WaysOut />
        </>
      )}
    </Sheet>
  );
}

function useEntries({ game, onClose }: MenuProps) {
  const { room, you, isHost } = useRoom(), { players } = usePlayers();
  const isInLobby = room.match === null, text = t.lobby;
  const mayArrange = isInLobby && isHost && room.tools.includes("configure");
  const entries: (Entry | false)[] = [
    isHost && room.tools.length > 0 &&
    { icon: "crown", title: t.room.tools.title, contents: <HostTools onDone={onClose} /> },
    !isInLobby && {
      icon: "history",
      title: t.shell.history,
      contents: (
        <>
          <SeatHistory />
          <game.History />
        </>
      ),
    },
    { icon: "book", title: t.shell.rules, contents: <Rules game={game} /> },
    {
      icon: "people",
      title: text.people,
      contents: (
        <>
          <People />
          <Invite />
        </>
      ),
    },
    isInLobby && room.hasHadGames &&
    { icon: "trophy", title: t.room.scores.short, contents: <Standings /> },
    isInLobby && players.some(({ id }) => id === you) &&
    { icon: "eye", title: t.room.figure.title, contents: <ChangeFigure /> },
    mayArrange && players.length > 1 &&
    { icon: "undo", title: text.seating, contents: <Seating onDone={onClose} /> },
    mayArrange &&
    { icon: "sliders", title: text.saveOrReuse, contents: <RoomLibrary onUsed={onClose} /> },
    mayArrange && { icon: "chat", title: text.nameRoom, contents: <NameRoom onDone={onClose} /> },
  ];
  return entries.filter((entry): entry is Entry => entry !== false);
}

function Rules({ game }: { game: GameModule }) {
  const isInLobby = useRoom().room.match === null;
  return (
    <>
      <game.Rules />
      <p class="note">{t.room.headphones}</p>
      {!isInLobby && (
        <>
          <h3>{t.lobby.houseRules}</h3>
          <game.Settings editable={false} />
        </>
      )}
    </>
  );
}
