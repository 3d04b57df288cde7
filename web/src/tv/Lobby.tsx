import { useState } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { t } from "../messages/index.ts";
import type { SeatView } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import { useInvitation } from "../room/useInvitation.ts";
import { useScores } from "../room/useScores.ts";
import { Icon } from "../ui/Icon.tsx";
import { Picture } from "../ui/Picture.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";
import { isCodeHidden } from "./hiddenCode.ts";
import { densityFor, Name } from "./Name.tsx";
import { useNarration } from "./narration.ts";
import { useLoadedOrReload } from "./useLoadedOrReload.ts";
import "./Lobby.css";

/** When a crowd comes in at once, only the last few are greeted. */
const MOST_GREETED = 3;

export function Lobby() {
  const { room, present } = useRoom();
  const game = room.game as GameName;
  const scores = useScores();
  const hasScores = scores.length > 0;
  const ranked = [...scores, ...present.filter(({ games }) => games === 0)];
  const module = useLoadedOrReload(GAMES[game].loadTv);
  const TvGuests = typeof module === "object" && module.TvGuests;
  useGreetings(present);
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
        {(!TvGuests || hasScores) && (
          <>
            <h2>{hasScores ? t.tv.scoreboard : t.lobby.headCount(present.length)}</h2>
            <ol class="tv-arrivals" data-crowd={densityFor(ranked.length)}>
              {ranked.map(({ id, name, wins, games }) => (
                <li
                  key={id}
                  class="row panel tv-card"
                  data-lit={wins > 0 && wins === ranked[0]?.wins}
                >
                  <Name>{name}</Name>
                  {games > 0 && (
                    <span class="row tv-record" role="img" aria-label={t.tv.record(wins, games)}>
                      {wins > 0 && <Icon name="crown" />}
                      {wins}/{games}
                    </span>
                  )}
                </li>
              ))}
            </ol>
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
      text: t.tv.arrived(name),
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
