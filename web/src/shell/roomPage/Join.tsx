import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameName } from "../../games/index.ts";
import type { GameModule } from "../../games/module.ts";
import { account } from "../../live/identity.ts";
import { t } from "../../messages/index.ts";
import type { SeatView, Standing } from "../../protocol.gen.ts";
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
import { usePlayers } from "../../room/usePlayers.ts";
import { FigurePicker, usualFigure } from "../seats/FigurePicker.tsx";
import { usePeople } from "../seats/usePeople.ts";

/** What a browser without a seat sees: the way in, the way back, or why there is none. */
export function Join({ game }: { game: GameModule }) {
  const { keptSeat, reason, isApprovedForLater } = useRoom().connection.standing.value ?? {};
  const { returning, changingPhones } = t.room;
  if (reason === "removed") return <Frame title={returning.removed} hint={returning.removedHint} />;
  if (isApprovedForLater) {
    return <Frame title={changingPhones.approved} hint={changingPhones.approvedHint} />;
  }
  if (keptSeat && reason) return <Return game={game} seat={keptSeat} reason={reason} />;
  return <Arrival game={game} />;
}

function Arrival({ game }: { game: GameModule }) {
  const { connection, room, present, isRunning, online, seat } = useRoom();
  const team = useSignal(0);
  const figure = useSignal(usualFigure());
  const { players } = usePlayers();
  const people = usePeople();
  const asking = useSignal<{ namesake?: SeatView } | null>(room.seatRequests[0] ? {} : null);
  const form = useForm(lastName.get() ?? account.value ?? "", async (name) => {
    const namesake = people.find((each) => plainly(each.name) === plainly(name));
    if (namesake && room.keepsSeats) {
      asking.value = { namesake };
      return { code: "name-taken", details: {} };
    }
    const problem = await connection.request({
      type: "join",
      name,
      team: team.value,
      figure: figure.value,
    });
    if (!problem) lastName.set(name);
    return problem;
  });
  const host = seat(room.host);
  const willWatch = isRunning && !room.hasClosed && !game.JoinOptions;
  const isLocked = room.locked && host !== undefined;
  const welcome = host ? t.home.invitedBy(host.name) : t.home.invited;
  const company = willWatch ? t.home.late : t.home.alreadyHere(present.length);
  return (
    <Frame
      title={isLocked ? t.room.tools.lockedTitle : welcome}
      hint={isLocked ? t.room.tools.locked : company}
      above={<LostSeat />}
    >
      {!isLocked && (
        <form class="stack" onSubmit={form.onSubmit}>
          <TextField
            kind="name"
            label={t.home.name}
            {...form.field}
            error={asking.value ? undefined : form.field.error}
          />
          {room.origin === "bari" && <p class="note">{t.home.plainNames}</p>}
          <FigurePicker
            value={figure.value}
            number={players.length + 1}
            onChange={(chosen) => figure.value = chosen}
          />
          {game.JoinOptions && <game.JoinOptions team={team} />}
          <Button look="primary" type="submit" disabled={!online}>{t.home.takeSeat}</Button>
        </form>
      )}
      {!isLocked && room.keepsSeats && people.length > 0 && (
        <Button
          icon="phone"
          onClick={() => asking.value = {}}
        >
          {t.room.changingPhones.alreadyPlaying}
        </Button>
      )}
      {asking.value && <AskForSeat {...asking.value} onClose={() => asking.value = null} />}
    </Frame>
  );
}

const plainly = (name: string) =>
  name.normalize("NFKC").toLowerCase().replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();

interface ReturnProps {
  game: GameModule;
  seat: SeatView;
  reason: Exclude<Standing["reason"], "removed" | null>;
}

function Return({ game, seat, reason }: ReturnProps) {
  const { connection, online } = useRoom();
  const team = useSignal(0);
  const form = useForm(
    seat.name,
    (name) => connection.request({ type: "join", name, team: team.value }),
  );
  const text = t.room.returning;
  return (
    <Frame title={text.title(seat.name)} hint={text.reasons[reason]}>
      <form class="stack" onSubmit={form.onSubmit}>
        {/* Somebody else may have taken the name meanwhile. */}
        {form.field.error && <TextField kind="name" label={t.home.name} {...form.field} />}
        {game.JoinOptions && <game.JoinOptions team={team} />}
        <Button look="primary" type="submit" disabled={!online}>{text.takeBack}</Button>
      </form>
    </Frame>
  );
}

interface FrameProps {
  title: string;
  hint: string;
  above?: ComponentChildren;
  children?: ComponentChildren;
}

function Frame({ title, hint, above, children }: FrameProps) {
  const { room } = useRoom();
  return (
    <Screen head={<Bunting />}>
      {above}
      <div class="hero">
        <p class="eyebrow">{t.lobby.room(room.code)}</p>
        {room.name && <bdi>{room.name}</bdi>}
        <h1>{title}</h1>
        <p role="status">{hint}</p>
      </div>
      {children}
      <div class="panel">
        <GameBadge name={room.game as GameName} />
      </div>
      <div class="button-pair">
        <Button look="quiet" onClick={() => navigate("/")}>{t.shell.home}</Button>
        {!account.value && (
          <Button look="quiet" onClick={() => navigate("/?account")}>{t.account.signIn}</Button>
        )}
      </div>
      <LanguagePicker />
    </Screen>
  );
}
