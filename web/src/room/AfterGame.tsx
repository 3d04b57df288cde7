import { t } from "../messages/index.ts";
import { navigate } from "../route.ts";
import { Button } from "../ui/Button.tsx";
import { SheetButton } from "../ui/SheetButton.tsx";
import { Chat } from "./Chat.tsx";
import { useRoom } from "./context.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { SeasonButton } from "./SeasonButton.tsx";
import { StartButton } from "./StartButton.tsx";
import { PodiumButton } from "./Podium.tsx";

/** The buttons under every game's ending, such as "Play again". */
export function AfterGame() {
  const { room, isHost, online, seat, send } = useRoom();
  const chat = <Chat />;
  const scores = (label?: string) => (
    <SheetButton icon="trophy" title={t.room.scores.title} label={label}>
      <Scoreboard />
      <SeasonButton />
      <PodiumButton />
    </SheetButton>
  );
  if (room.hasClosed) {
    return (
      <div class="row">
        <Button onClick={() => navigate("/")}>{t.shell.home}</Button>
        {chat}
      </div>
    );
  }
  if (!isHost) {
    return (
      <>
        <p class="note centred">{t.lobby.hostDecides(seat(room.host)?.name ?? t.lobby.host)}</p>
        <div class="row">
          {scores(t.room.scores.short)}
          {chat}
        </div>
      </>
    );
  }
  return (
    <>
      <StartButton label={t.lobby.playAgain} />
      <div class="row">
        <Button disabled={!online} onClick={() => send({ type: "back-to-lobby" })}>
          {t.lobby.backToLobby}
        </Button>
        {scores()}
        {chat}
      </div>
    </>
  );
}
