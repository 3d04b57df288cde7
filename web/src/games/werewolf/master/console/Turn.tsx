import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Decision, Forecast, MastersCall, Offer } from "../../../../protocol.gen.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { isSecret } from "../../knowledge/sentences.ts";
import { t } from "../../messages/index.ts";
import { useConsole, whenIn } from "../useGameMaster.ts";
import { forShow, pictureOf, scriptOf, wordsOfCall } from "./calls.ts";
import { EndAsDecided } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";
import { ForecastSheet, isWorthALook } from "./Forecast.tsx";
import { Aside, Say } from "./Script.tsx";
import { useDraft } from "./useDraft.ts";
import { useOneAtATime } from "./useOneAtATime.ts";

export interface FormProps {
  offer: Offer;
  /** The call just before this one, tonight. */
  previous: MastersCall | null;
}

interface TurnProps extends FormProps {
  label: string;
  /** Missing while the form is incomplete. */
  decision?: Decision;
  /** To say before the call's own words. */
  announcements?: string[];
  /** The form needs the room that the words to say would take. */
  isSilent?: boolean;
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
  const { view, desk, square, sources, nameOf, command, latestForecast, onACall } = useConsole();
  const anotherVote = useDraft("another-vote", false);
  const { isBusy, once } = useOneAtATime();
  const proposal = useSignal<Proposal | null>(null);
  const decision = props.decision && { ...props.decision, anotherVote: anotherVote.value };
  const proposed = proposal.value;

  const propose = (decision: Decision | null) =>
    once(async () => {
      const forecast = await command({ type: "propose", decision }) && latestForecast();
      const isRevised = proposal.value !== null;
      const isShown = forecast && (isRevised || !isSecret(offer.call) || isWorthALook(forecast));
      const isNewCount = isRevised &&
        decision?.anotherVote === proposal.value?.decision?.anotherVote;
      proposal.value = isShown ? { decision, forecast, isRevised: isNewCount } : null;
      if (forecast && !isShown) await command({ type: "decide", decision });
    });

  // A phone may change its vote while the forecast is open.
  const isOutdated = Boolean(proposed?.decision) &&
    JSON.stringify(proposed?.decision) !== JSON.stringify(decision);
  useEffect(() => {
    if (isOutdated && decision) propose(decision);
    else if (isOutdated) proposal.value = null;
  }, [isOutdated, isBusy]);

  const { title, note } = wordsOfCall(offer, onACall);
  const script = [...announcements, ...scriptOf(offer, previous, onACall)];
  const following = desk.next ?? desk.dummiesAfter.map(forShow)[0];
  const next = following ? wordsOfCall(following).title : t.master.dawn;
  const actors = offer.actors.map(nameOf);
  const awake = actors.length > 0 ? t.master.awake(actors) : t.master.dummy;
  const who = isSecret(offer.call) ? awake : actors.length === 1 && t.master.chooser(actors);
  return (
    <>
      <Desk
        when={whenIn(view, square!)}
        title={title}
        picture={offer.ownRole ?? pictureOf(offer.call, sources)}
        next={isSecret(offer.call) ? next : undefined}
        action={{ label, run: decision && (() => propose(decision)) }}
        onSkip={() => propose(null)}
        script={
          <>
            {!props.isSilent && <Say lines={script} />}
            <Aside lines={[who, note, ...notes]} isSecret={isSecret(offer.call)} />
            <EndAsDecided />
          </>
        }
        green={props.green}
      >
        {children}
      </Desk>
      {proposed && (
        <ForecastSheet
          forecast={proposed.forecast}
          warning={proposed.isRevised ? t.master.forecast.voteChanged : undefined}
          onConfirm={() => once(() => command({ type: "decide", decision: proposed.decision }))}
          onClose={() => proposal.value = null}
        >
          {offer.mayAskAnotherVote && proposed.decision && (
            <Switch
              label={t.roles["stuttering-judge"].gaveSign}
              hint={t.roles["stuttering-judge"].gaveSignHint}
              value={anotherVote.value}
              onChange={(value) => anotherVote.value = value}
            />
          )}
        </ForecastSheet>
      )}
    </>
  );
}
