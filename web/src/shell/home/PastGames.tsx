import { useMemo } from "preact/hooks";
import { type GameName, GAMES } from "../../games/index.ts";
import { fetchPastGame, fetchPastGames } from "../../live/http.ts";
import { pastGameAsRoom } from "../../live/pastGameAsRoom.ts";
import { t } from "../../messages/index.ts";
import type { PastGame as Played } from "../../protocol.gen.ts";
import { ConnectionContext } from "../../room/context.ts";
import { navigate, pastPath } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useReply } from "../../ui/useReply.ts";
import { SeatHistory } from "../seats/SeatHistory.tsx";
import { useGameModule } from "../useGameModule.ts";
import { KeepDays } from "./KeepDays.tsx";
import { Subpage } from "./Subpage.tsx";
import { usePages } from "./usePages.ts";
import "./home.css";

const GAMES_AT_ONCE = 9;

/** The games that this person has played or run. */
export function PastGames() {
  const { items, problem, showMore } = usePages(fetchPastGames, GAMES_AT_ONCE);
  const games = items?.filter(({ room }) => room.game in GAMES);
  return (
    <Subpage title={t.home.pastGames}>
      {!games && <Pending problem={problem} />}
      {games?.length === 0 && <p class="hero">{t.home.noPastGames}</p>}
      {games?.map((game) => (
        <button
          key={game.id}
          class="panel past-game"
          type="button"
          onClick={() => navigate(pastPath(game.id))}
        >
          <Caption game={game} />
        </button>
      ))}
      {showMore && <Button onClick={showMore}>{t.home.showMore}</Button>}
      <KeepDays />
    </Subpage>
  );
}

export function PastGame({ id }: { id: string }) {
  const reply = useReply(() => fetchPastGame(id));
  return (
    <Subpage title={t.home.pastGames} back={pastPath()}>
      {reply?.body ? <Story game={reply.body} /> : <Pending problem={reply?.problem} />}
    </Subpage>
  );
}

function Story({ game }: { game: Played }) {
  const module = useGameModule(game.room.game);
  const record = useMemo(() => pastGameAsRoom(game), [game]);
  if (module === "loading") return <Pending />;
  if (module === "failed") return <p role="alert">{t.shell.loadFailed}</p>;
  const Recap = module.Recap ?? module.History;
  return (
    <ConnectionContext.Provider value={record}>
      <p class="panel past-game">
        <Caption game={game} />
      </p>
      {game.players.length > 0 && (
        <ul class="panel list" aria-label={t.home.whoPlayed}>
          {game.players.map(({ seat, name, part, hasWon }) => (
            <li key={seat} class="row">
              <bdi class="grow">{name}</bdi>
              {hasWon && <Icon name="trophy" />}
              <span class="note">{part && module.nameOfPart(part)}</span>
            </li>
          ))}
        </ul>
      )}
      <SeatHistory />
      <Recap />
    </ConnectionContext.Provider>
  );
}

function Caption({ game }: { game: Played }) {
  const { startedAt, room, players } = game;
  return (
    <>
      <span class="eyebrow">{t.home.playedAt(new Date(startedAt))}</span>
      {room.name && <bdi>{room.name}</bdi>}
      <strong>{t.games[room.game as GameName].title}</strong>
      {players.length > 0 && (
        <span class="note">{t.shell.list(players.map((seat) => seat.name))}</span>
      )}
      {game.isCalledOff ? <span>{t.home.calledOff}</span> : <Result game={game} />}
    </>
  );
}

function Result({ game: { room, view, players } }: { game: Played }) {
  const module = useGameModule(room.game);
  if (typeof module !== "object") return null;
  const winners = players.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const lines = module.resultOf?.(view) ?? [t.home.wonBy(winners)];
  return <>{lines.map((line) => <span key={line}>{line}</span>)}</>;
}
