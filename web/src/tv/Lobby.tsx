import { useState } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { t } from "../messages/index.ts";
import type { SeatView, Total } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import { PointsNote } from "../room/PointsNote.tsx";
import { useInvitation } from "../room/useInvitation.ts";
import { NO_SCORE, useScores } from "../room/useScores.ts";
import { Picture } from "../ui/Picture.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";
import { isCodeHidden } from "./hiddenCode.ts";
import { useNarration } from "./narration.ts";
import { useLoadedOrReload } from "./useLoadedOrReload.ts";
import { inTurn } from "../messages/inTurn.ts";
import { usePlayers } from "../room/usePlayers.ts";
import { Crowd, type Onlooker } from "../ui/Crowd.tsx";
import { useHour } from "./Scenery.tsx";
import { useBed } from "./useSoundtrack.ts";
import "./Lobby.css";

/** When a crowd comes in at once, only the last few are greeted. */
const MOST_GREETED = 3;
const MOST_BELOW_TEAMS = 14;

export function Lobby() {
  const { room, present } = useRoom();
  const game = room.game as GameName;
  const scores = useScores();
  const hasScores = scores.length > 0;
  const others = present.filter(({ id }) => !room.tonight[id]);
  const ranked = [...scores, ...others.map((seat) => ({ ...seat, ...NO_SCORE }))];
  const module = useLoadedOrReload(GAMES[game].loadTv);
  const TvGuests = typeof module === "object" && module.TvGuests;
  const { players } = usePlayers();
  useGreetings(present);
  useHour("dusk");
  useBed("lobby");

  const onlookerOf = (seat: SeatView & Total): Onlooker => ({
    number: players.findIndex(({ id }) => id === seat.id) + 1,
    name: seat.name,
    figure: seat.figure,
    count: seat.games > 0 ? { value: seat.points, label: t.season.points(seat.points) } : undefined,
    mark: seat.points > 0 && seat.points === ranked[0]?.points
      ? { icon: "crown", label: t.tv.leader }
      : undefined,
  });

  return (
    <div class="tv-lobby">
      <HowToJoin />
      <div class="tv-guests">
        <div class="row tv-next">
          <Picture class="tv-emblem" shapes={GAMES[game].emblem} />
          <div>
            <p class="eyebrow">{t.tv.upNext}</p>
            <h1>{t.games[game].title}</h1>
          </div>
        </div>
        {TvGuests && <TvGuests />}
        {(!TvGuests || ranked.length <= MOST_BELOW_TEAMS) && (
          <>
            {!TvGuests && (
              <h2>{hasScores ? t.tv.scoreboard : t.lobby.headCount(present.length)}</h2>
            )}
            {hasScores && <PointsNote />}
            <Crowd
              label={t.lobby.people}
              people={ranked.map(onlookerOf)}
              mostInARow={ranked.length > 28 ? 8 : ranked.length > 10 ? 7 : 5}
            />
          </>
        )}
      </div>
    </div>
  );
}

function useGreetings(present: SeatView[]) {
  const [earlier] = useState(() => new Set(present.map(({ id }) => id)));
  const arrivals = present.filter(({ id, isBot }) => !earlier.has(id) && !isBot);
  useNarration(
    arrivals.slice(-MOST_GREETED).map(({ id, name }) => ({
      key: `arrived/${id}`,
      text: inTurn(t.tv.arrived, id)(name),
      cue: "chime" as const,
    })),
  );
}

function HowToJoin() {
  const { room } = useRoom();
  const invitation = useInvitation();

  if (isCodeHidden.value || room.locked || !invitation) {
    return (
      <div class="panel tv-middle tv-way-in">
        <Wordmark />
        <p>{room.locked ? t.tv.locked : isCodeHidden.value && t.tv.codeHidden}</p>
      </div>
    );
  }
  const { qr, link } = invitation;
  return (
    <div class="panel tv-middle tv-way-in">
      <h2>{t.tv.join}</h2>
      <QrCode rows={qr} label={t.lobby.qr} />
      <p class="tv-address">
        {link.replace(/^https?:\/\/|\/r\/[^/]*$/g, "")}
        <wbr />/r/{room.code}
      </p>
      <p>
        <span class="eyebrow">{t.home.code}</span> <strong class="tv-code">{room.code}</strong>
      </p>
    </div>
  );
}
