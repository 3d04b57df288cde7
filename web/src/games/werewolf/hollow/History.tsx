import { t } from "../../../messages/index.ts";
import { Tally } from "../Tally.tsx";
import { newsOf, secretsOf } from "./sentences.ts";
import { type HollowEvent, type NameOf, useHollow } from "./useHollow.ts";
import "../Scene.css";

/** The game night by night, with the secret choices for whoever has been sent them. */
export function History() {
  const { events, nameOf } = useHollow();
  const told = events.map((event) => tell(event, nameOf));
  return <div class="story">{told.some(Boolean) ? told : <p>{t.hollow.noStory}</p>}</div>;
}

function tell(event: HollowEvent, nameOf: NameOf) {
  switch (event.type) {
    case "nightfall":
      return <h3>{t.werewolf.night(event.turn)}</h3>;
    case "pack-voted":
    case "girl-peeked":
    case "outcome": {
      const secrets = secretsOf(event, nameOf).join(" ");
      return secrets && <p class="secret">{secrets}</p>;
    }
    case "election-tied":
    case "rumour":
      return <p>{newsOf(event, nameOf)}</p>;
    case "bulletin":
      return (
        <>
          {event.occasion === "dawn" && <h3>{t.werewolf.day(event.turn)}</h3>}
          <Tally ballots={event.ballots} totals={event.tallies} nameOf={nameOf} />
          <p>{newsOf(event, nameOf).join(" ")}</p>
        </>
      );
  }
}
