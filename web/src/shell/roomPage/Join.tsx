import { useSignal } from "@preact/signals";
import type { GameName } from "../../games/index.ts";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { navigate } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { AskForSeat } from "../changingPhones/AskForSeat.tsx";
import { LostSeat } from "../changingPhones/LostSeat.tsx";
import { GameBadge } from "../gameChoice/GameBadge.tsx";
import { lastName } from "../memory.ts";

export function Join({ game }: { game: GameModule }) {
  const { connection, room, present, online, seat } = useRoom();
  const team = useSignal(0);
  const form = useForm(lastName.get() ?? "", async (name) => {
    const problem = await connection.request({ type: "join", name, team: team.value });
    if (!problem) lastName.set(name);
    return problem;
  });
  const host = seat(room.host);
  const isLocked = room.locked && host !== undefined;
  const welcome = host ? t.home.invitedBy(host.name) : t.home.invited;
  const willWatch = room.match !== null && !room.over && !room.singleGame && !game.JoinOptions;

  return (
    <Screen head={<Bunting />}>
      <LostSeat />
      <div class="hero">
        <p class="eyebrow">{t.lobby.room(room.code)}</p>
        <h1>{isLocked ? t.room.tools.lockedTitle : welcome}</h1>
        <p>{willWatch && !isLocked ? t.home.late : t.home.alreadyHere(present.length)}</p>
      </div>
      <div class="panel">
        <GameBadge name={room.game as GameName} />
      </div>
      {isLocked
        ? <p class="panel caution" role="status">{t.room.tools.locked}</p>
        : (
          <form class="stack" onSubmit={form.onSubmit}>
            <TextField kind="name" label={t.home.name} {...form.field} />
            {room.origin === "bari" && <p class="note">{t.home.plainNames}</p>}
            {game.JoinOptions && <game.JoinOptions team={team} />}
            <Button look="primary" type="submit" disabled={!online}>{t.home.takeSeat}</Button>
          </form>
        )}
      {!room.singleGame && present.length > 0 && <AskForSeat />}
      <Button look="quiet" onClick={() => navigate("/")}>{t.shell.home}</Button>
      <LanguagePicker />
    </Screen>
  );
}
