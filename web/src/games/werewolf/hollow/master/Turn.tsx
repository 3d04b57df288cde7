import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../../../../messages/index.ts";
import type { Call, Decision, Forecast, Offer } from "../../../../protocol.gen.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { isSecret } from "../sentences.ts";
import { timeOf } from "../useHollow.ts";
import { pictureOf, scriptOf } from "./calls.ts";
import { Desk } from "./Desk.tsx";
import { ForecastSheet, isWorthALook } from "./Forecast.tsx";
import { Aside, Say } from "./Script.tsx";
import { useConsole } from "./useGameMaster.ts";

export interface FormProps {
  offer: Offer;
  /** The call just before this one, tonight. */
  previous: Call | null;
}

interface TurnProps extends FormProps {
  label: string;
  /** Missing while the form is incomplete. */
  decision?: Decision;
  notes?: (string | false)[];
  children?: ComponentChildren;
}

/** What every form shares: the words to say, and a look at the forecast before deciding. */
export function Turn({ offer, previous, label, decision, notes = [], children }: TurnProps) {
  const { desk, square, sources, nameOf, command, latestForecast } = useConsole();
  const anotherVote = useSignal(false);
  const busy = useSignal(false);
  const proposal = useSignal<{ decision: Decision | null; forecast: Forecast } | null>(null);

  async function once(task: () => Promise<unknown>) {
    if (busy.value) return;
    busy.value = true;
    await task();
    busy.value = false;
  }

  const propose = (decision: Decision | null) =>
    once(async () => {
      const forecast = await command({ type: "propose", decision }) && latestForecast();
      if (!forecast) return;
      if (isWorthALook(forecast)) proposal.value = { decision, forecast };
      else await command({ type: "decide", decision });
    });

  const { title, note } = t.master.calls[offer.call];
  const following = desk.board!.queue[1] ?? desk.dummiesAfter[0];
  const endOfPhase = square!.phase === "night" ? t.master.dawn : t.master.nightfall;
  const actors = offer.actors.map(nameOf);
  const who = isSecret(offer.call)
    ? t.master.awake(actors)
    : actors.length === 1 && t.master.chooser(actors);
  const proposed = proposal.value;
  return (
    <>
      <Desk
        when={timeOf(square!)}
        title={title}
        picture={pictureOf(offer.call, sources)}
        next={following ? t.master.calls[following].title : endOfPhase}
        action={{
          label,
          run: decision && (() => propose({ ...decision, anotherVote: anotherVote.value })),
        }}
        onSkip={() => propose(null)}
      >
        <Say lines={scriptOf(offer.call, previous)} />
        <Aside lines={[who, note, ...notes]} />
        {children}
        {offer.mayAskAnotherVote && (
          <Switch
            label={t.werewolf.roles["stuttering-judge"].gaveSign}
            hint={t.werewolf.roles["stuttering-judge"].gaveSignHint}
            value={anotherVote.value}
            onChange={(value) => anotherVote.value = value}
          />
        )}
      </Desk>
      {proposed && (
        <ForecastSheet
          forecast={proposed.forecast}
          onConfirm={() => once(() => command({ type: "decide", decision: proposed.decision }))}
          onClose={() => proposal.value = null}
        />
      )}
    </>
  );
}
