import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type GameName, GAMES } from "../../games/index.ts";
import { fetchPastGame, fetchPastGames, type Reply } from "../../live/http.ts";
import { pastGameAsRoom } from "../../live/pastGameAsRoom.ts";
import { explain, t } from "../../messages/index.ts";
import type { PastGame as Played, Problem } from "../../protocol.gen.ts";
import { ConnectionContext } from "../../room/context.ts";
import { navigate, pastPath } from "../../route.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { SeatHistory } from "../seats/SeatHistory.tsx";
import { useGameModule } from "../useGameModule.ts";
import "./home.css";

/** The games that this browser has hosted. */
export function PastGames() {
  const reply = useReply(fetchPastGames);
  const games = reply?.body?.filter(({ room }) => room.game in GAMES);
  return (
    <Frame back="/">
      {!games && <Pending problem={reply?.problem} />}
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
    </Frame>
  );
}

export function PastGame({ id }: { id: string }) {
  const reply = useReply(() => fetchPastGame(id));
  return (
    <Frame back={pastPath()}>
      {reply?.body ? <Story game={reply.body} /> : <Pending problem={reply?.problem} />}
    </Frame>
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
      <ul class="panel list" aria-label={t.home.whoPlayed}>
        {game.players.map(({ seat, name, part, hasWon }) => (
          <li key={seat} class="row">
            <bdi class="grow">{name}</bdi>
            {hasWon && <Icon name="trophy" />}
            <span class="note">{part && module.nameOfPart(part)}</span>
          </li>
        ))}
      </ul>
      <SeatHistory />
      <Recap />
    </ConnectionContext.Provider>
  );
}

function Caption({ game: { startedAt, room, players, isCalledOff } }: { game: Played }) {
  const winners = players.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  return (
    <>
      <span class="eyebrow">{t.home.playedAt(new Date(startedAt))}</span>
      <strong>{t.games[room.game as GameName].title}</strong>
      <span class="note">{t.shell.list(players.map((seat) => seat.name))}</span>
      <span>{isCalledOff ? t.home.calledOff : t.home.wonBy(winners)}</span>
    </>
  );
}

function Frame({ back, children }: { back: string; children: ComponentChildren }) {
  const head = (
    <header class="row">
      <IconButton icon="back" label={t.shell.back} onClick={() => navigate(back)} />
      <h1>{t.home.pastGames}</h1>
    </header>
  );
  return <Screen head={head}>{children}</Screen>;
}

function Pending({ problem }: { problem?: Problem }) {
  return <p class="hero" role="status">{problem ? explain(problem) : t.shell.loading}</p>;
}

function useReply<Body>(ask: () => Promise<Reply<Body>>) {
  const [reply, setReply] = useState<Reply<Body>>();
  useEffect(() => void ask().then(setReply), []);
  return reply;
}
