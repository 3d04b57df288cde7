import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Decision, Forecast, Offer } from "../../../../protocol.gen.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { timeOf } from "../../knowledge/entries.ts";
import { isSecret } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { type Called, pictureOf, scriptOf, wordsOfCall } from "./calls.ts";
import { EndAsDecided } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";
import { ForecastSheet, isWorthALook } from "./Forecast.tsx";
import { Aside, Say } from "./Script.tsx";
import { useDraft } from "./useDraft.ts";
import { useOneAtATime } from "./useOneAtATime.ts";

export interface FormProps {
  offer: Offer;
  /** The call just before this one, tonight. */
  previous: Called | null;
}

interface TurnProps extends FormProps {
  label: string;
  /** Missing while the form is incomplete. */
  decision?: Decision;
  /** To say before the call's own words. */
  announcements?: string[];
  notes?: (string | false)[];
  green?: ComponentChildren;
  children?: ComponentChildren;
}

interface Proposal {
  decision: Decision | null;
  forecast: Forecast;
  isRevised: boolean;
}

/** What every form shares: the words to say, and a look at the forecast before deciding. */
export function Turn(props: TurnProps) {
  const { offer, previous, label, announcements = [], notes = [], children } = props;
  const { desk, square, sources, nameOf, command, latestForecast } = useConsole();
  const anotherVote = useDraft("another-vote", false);
  const { isBusy, once } = useOneAtATime();
  const proposal = useSignal<Proposal | null>(null);
  const decision = props.decision && { ...props.decision, anotherVote: anotherVote.value };
  const proposed = proposal.value;

  const propose = (decision: Decision | null) =>
    once(async () => {
      const forecast = await command({ type: "propose", decision }) && latestForecast();
      const isRevised = proposal.value !== null;
      const isShown = forecast && (isRevised || isWorthALook(forecast));
      proposal.value = isShown ? { decision, forecast, isRevised } : null;
      if (forecast && !isShown) await command({ type: "decide", decision });
    });

  // A phone may change its vote while the forecast is open.
  const isOutdated = Boolean(proposed?.decision) &&
    JSON.stringify(proposed?.decision) !== JSON.stringify(decision);
  useEffect(() => {
    if (isOutdated && decision) propose(decision);
    else if (isOutdated) proposal.value = null;
  }, [isOutdated, isBusy]);

  const { title, note } = wordsOfCall(offer);
  const following = desk.board!.queue[1] ?? desk.dummiesAfter[0];
  const endOfPhase = square!.phase === "night" ? t.master.dawn : t.master.nightfall;
  const actors = offer.actors.map(nameOf);
  const awake = actors.length > 0 ? t.master.awake(actors) : t.master.dummy;
  const who = isSecret(offer.call) ? awake : actors.length === 1 && t.master.chooser(actors);
  return (
    <>
      <Desk
        when={timeOf(square!)}
        title={title}
        picture={offer.ownRole ?? pictureOf(offer.call, sources)}
        next={following ? wordsFor(`call:${following}`).title : endOfPhase}
        action={{ label, run: decision && (() => propose(decision)) }}
        onSkip={() => propose(null)}
        script={
          <>
            <Say lines={[...announcements, ...scriptOf(offer, previous)]} />
            <Aside lines={[who, note, ...notes]} />
          </>
        }
        green={props.green}
      >
        {children}
        {desk.isDecided && <EndAsDecided />}
        {offer.mayAskAnotherVote && (
          <Switch
            label={t.roles["stuttering-judge"].gaveSign}
            hint={t.roles["stuttering-judge"].gaveSignHint}
            value={anotherVote.value}
            onChange={(value) => anotherVote.value = value}
          />
        )}
      </Desk>
      {proposed && (
        <ForecastSheet
          forecast={proposed.forecast}
          warning={proposed.isRevised ? t.master.forecast.voteChanged : undefined}
          onConfirm={() => once(() => command({ type: "decide", decision: proposed.decision }))}
          onClose={() => proposal.value = null}
        />
      )}
    </>
  );
}
