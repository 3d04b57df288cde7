import { useState } from "preact/hooks";
import type { GameName } from "../../games/index.ts";
import { fetchSeasonGames } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import type { SeasonGame } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useReply } from "../../ui/useReply.ts";

const AT_ONCE = 20;

/** The season's finished games, for the host to strike or to count again. */
export function SeasonGames() {
  const { room, send } = useRoom();
  const [skip, setSkip] = useState(0), [changes, setChanges] = useState(0);
  const reply = useReply(() => fetchSeasonGames(room.code, skip, AT_ONCE + 1), [skip, changes]);
  if (!reply?.body) return <Pending problem={reply?.problem} />;
  const finished = reply.body.slice(0, AT_ONCE).filter(({ isCalledOff }) => !isCalledOff);
  const text = t.season.games;

  async function toggle({ match, isStruck }: SeasonGame) {
    await send({ type: "strike-game", match, isStruck: !isStruck });
    setChanges((count) => count + 1);
  }

  return (
    <>
      {skip > 0 && <Button onClick={() => setSkip(skip - AT_ONCE)}>{text.newer}</Button>}
      {finished.length === 0 && <p class="centred">{text.none}</p>}
      {finished.map((game) => (
        <section key={game.match} class="panel list season-game">
          <h3>{t.games[game.game as GameName].title}</h3>
          <p class="note">{t.season.moment(new Date(game.startedAt))}</p>
          {game.winners.length > 0 && <p>{text.wonBy(game.winners)}</p>}
          {game.isStruck && <strong>{text.struck}</strong>}
          <ConfirmButton
            label={game.isStruck ? text.count : text.strike}
            warning={game.isStruck ? text.countWarning : text.strikeWarning}
            onConfirm={() => toggle(game)}
          />
        </section>
      ))}
      {reply.body.length > AT_ONCE && (
        <Button onClick={() => setSkip(skip + AT_ONCE)}>{text.older}</Button>
      )}
    </>
  );
}
