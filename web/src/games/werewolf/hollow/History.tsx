import { t } from "../../../messages/index.ts";
import type { Outcome } from "../../../protocol.gen.ts";
import { Tally } from "../Tally.tsx";
import { choiceOf, deathOf, isSecret, newsOf, twistsOf } from "./sentences.ts";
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
    case "outcome": {
      const secrets = secretsOf(event, nameOf).join(" ");
      return secrets && <p class="secret">{secrets}</p>;
    }
    case "pack-voted": {
      const wishes = event.ballots.map(({ voter, candidate }) =>
        t.hollow.wolfChose(nameOf(voter), nameOf(candidate))
      );
      return <p class="secret">{wishes.join(" ")}</p>;
    }
    case "girl-peeked": {
      const peek = t.hollow.girlPeeked(nameOf(event.girl), event.glimpsed.map(nameOf));
      return <p class="secret">{peek} {event.wasSeen && t.hollow.girlSeen}</p>;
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

function secretsOf(outcome: Outcome, nameOf: NameOf) {
  return [
    ...isSecret(outcome.call) ? choiceOf(outcome, nameOf) : [],
    ...twistsOf(outcome, nameOf),
    ...outcome.deaths
      .filter(({ when }) => when === "dawn")
      .map(({ player, cause }) => deathOf(nameOf(player), cause)),
  ];
}
