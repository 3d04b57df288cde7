import { t } from "../../../messages/index.ts";
import { Tally } from "../Tally.tsx";
import { reportOf, secretOf, sentencesOf } from "./reports.ts";
import { type Classic, type Entry, useClassic } from "./useClassic.ts";

/** The game night by night. Once it is over, the log holds the secret moves as well. */
export function History() {
  const game = useClassic();
  const told = game.log.map((entry) => tell(entry, game));
  return <div class="story">{told.some(Boolean) ? told : <p>{t.classic.history.empty}</p>}</div>;
}

function tell(entry: Entry, game: Classic) {
  const { event } = entry;
  switch (event.type) {
    case "night-fell":
      return <h3>{t.werewolf.night(event.turn)}</h3>;
    case "move-made": {
      const secret = secretOf(event, game.nameOf);
      return secret && <p class="secret">{secret}</p>;
    }
    case "shot-earned":
      return <p>{t.classic.history.shotEarned(game.nameOf(event.hunter))}</p>;
    case "game-won":
      return <h3>{t.werewolf.victories[event.winner].title}</h3>;
  }
  const report = reportOf(entry, game.nameOf);
  return report && (
    <>
      {event.type === "dawn-broke" && <h3>{t.werewolf.day(event.turn)}</h3>}
      <Tally ballots={report.ballots} nameOf={game.nameOf} />
      <p>{sentencesOf(report, game.nameOf).join(" ")}</p>
    </>
  );
}
