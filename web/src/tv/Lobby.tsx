import { useState } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { t } from "../messages/index.ts";
import type { SeatView, Total } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import { PointsNote } from "../room/PointsNote.tsx";
import { SittingOut } from "../room/SittingOut.tsx";
import { useInvitation } from "../room/useInvitation.ts";
import { NO_SCORE, useScores } from "../room/useScores.ts";
import { Picture } from "../ui/Picture.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";
import { isCodeHidden } from "./hiddenCode.ts";
import { useNarration } from "./narration.ts";
import { useLoadedOrReload } from "./useLoadedOrReload.ts";
import { inTurn } from "../messages/inTurn.ts";
import { botNote, useTileOf } from "../room/useTileOf.ts";
import { Table } from "../ui/Table.tsx";
import type { Tile } from "../ui/Tile.tsx";
import { useHour } from "./Scenery.tsx";
import { frame } from "./speaker.ts";
import { useBed } from "./useSoundtrack.ts";
import "./Lobby.css";

/** When a crowd comes in at once, only the last few are greeted. */
const MOST_GREETED = 3;
const MOST_BELOW_TEAMS = 14;

export function Lobby() {
  const { room, present } = useRoom();
  const game = room.game as GameName;
  const everyScore = useScores();
  const scores = everyScore.filter(({ isBot }) => room.abilities.bots || !isBot);
  const hasScores = scores.length > 0;
  const others = present.filter(({ id }) => !room.tonight[id]);
  const ranked = [...scores, ...others.map((seat) => ({ ...seat, ...NO_SCORE }))];
  const module = useLoadedOrReload(GAMES[game].loadTv);
  const TvGuests = typeof module === "object" && module.TvGuests;
  const tileOf = useTileOf();
  useGreetings(present);
  useHour("dusk");
  useBed("lobby");

  const tileFor = ({ id, points, games, isBot, left }: SeatView & Total): Tile => ({
    ...tileOf(id, [
      points > 0 && points === everyScore[0]?.points && { text: t.tv.leader, badge: "crown" },
      botNote({ isBot }),
    ]),
    isFaded: Boolean(left),
    count: games > 0 ? { value: points, label: t.season.points(points) } : undefined,
  });

  return (
    <div class="tv-lobby">
      {!frame && <HowToJoin />}
      <div class="tv-guests">
        <div class="row tv-next">
          <Picture class="tv-emblem" shapes={GAMES[game].emblem} />
          <div>
            <p class="eyebrow">{t.tv.upNext}</p>
            <h1>{t.games[game].title}</h1>
          </div>
        </div>
        <SittingOut />
        {TvGuests && <TvGuests />}
        {room.host === null && ranked.length === 0
          ? <h2>{t.tv.firstHosts}</h2>
          : (!TvGuests || ranked.length <= MOST_BELOW_TEAMS) && (
            <>
              {!TvGuests && (
                <h2>{hasScores ? t.tv.scoreboard : t.lobby.headCount(present.length)}</h2>
              )}
              {hasScores && <PointsNote />}
              <Table label={t.lobby.people} tiles={ranked.map(tileFor)} fills />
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
