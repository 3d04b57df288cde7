import type { Forecast, Outcome } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { useRootClass } from "../../../../ui/useRootClass.ts";
import { Tally } from "../../../parts/Tally.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { deathOf } from "../../knowledge/entries.ts";
import { choiceOf, isOwnCall, twistsOf } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { PLAIN_ROLES, roleOf, wordsOf } from "../../messages/roleWords.ts";
import { useConsole } from "../useGameMaster.ts";
import { type Called, wordsOfCall } from "./calls.ts";
import { Aside, Say } from "./Script.tsx";

export function isWorthALook({ outcome, victory }: Forecast) {
  const { deaths, rescued, pardoned, turned, disarmed, decision } = outcome;
  const touchesSomeone = [deaths, rescued, pardoned, turned, disarmed].some((who) => who.length);
  const infects = decision.targets?.some(({ infect }) => infect);
  const decides = victory || outcome.dawned || outcome.vote;
  return Boolean(touchesSomeone || infects || decides || answerOf(outcome));
}

/** What the player who is awake must be shown. */
function answerOf({ call, role, ownRole, side, decision }: Outcome) {
  const { seer, fox, "dog-wolf": dogWolf } = t.roles;
  if (call === "look" && role) {
    return { heading: seer.show, picture: ownRole ?? role, answer: wordsOf(ownRole ?? role).name };
  }
  if (!side || decision.side) return null;
  if (call === "sniff") {
    const answer = side === "werewolves" ? fox.wolfNear : fox.noWolf;
    return { heading: fox.show, picture: PLAIN_ROLES[side], answer };
  }
  const heading = call === "look" ? seer.show : dogWolf.show;
  return { heading, picture: PLAIN_ROLES[side], answer: t.werewolf.sides[side] };
}

interface ForecastProps {
  forecast: Forecast;
  warning?: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** All that a decision would lead to, while nobody else knows of it. */
export function ForecastSheet({ forecast, warning, onConfirm, onClose }: ForecastProps) {
  const { online, nameOf } = useConsole();
  const { outcome } = forecast;
  const shown = answerOf(outcome);
  const text = t.master.forecast;
  useRootClass(shown ? "showing-a-player" : "previewing");
  useSettling(JSON.stringify(outcome.decision));
  return (
    <Sheet title={shown?.heading ?? text.title} onClose={onClose}>
      {warning && <p class="warning" role="alert">{warning}</p>}
      {shown && (
        <div class="answer">
          <Portrait of={shown.picture} size="large" />
          <strong>{shown.answer}</strong>
        </div>
      )}
      <Tally ballots={outcome.decision.ballots ?? []} totals={outcome.tallies} nameOf={nameOf} />
      <Consequences forecast={forecast} />
      {outcome.dawned && <LastCalls forecast={forecast} />}
      <div class="sheet-actions row">
        <Button onClick={onClose}>{text.back}</Button>
        <Button look="primary" disabled={!online} onClick={onConfirm}>{text.confirm}</Button>
      </div>
    </Sheet>
  );
}

function Consequences({ forecast }: { forecast: Forecast }) {
  const { outcome, queue, victory, keepsEntries } = forecast;
  const { desk, nameOf } = useConsole();
  const cardOf = (player: number) => roleOf(desk.board!.players[player]!);
  const infected = outcome.turned.filter((player) =>
    outcome.decision.targets?.some((target) => target.infect && target.player === player)
  );
  const text = t.master.forecast;
  const warnings = [
    ...outcome.pardoned.map((player) => t.roles.idiot.pardoned(nameOf(player))),
    ...twistsOf(outcome, nameOf),
    ...outcome.correction && !keepsEntries && desk.offer?.form === "ballots"
      ? [text.votesLost]
      : [],
    ...outcome.dawned && isOwnCall(outcome.call) && outcome.actors.length > 0
      ? [t.master.own.applyYourself]
      : [],
    ...infected.map((player) => t.master.script.tapInfected(nameOf(player))),
    ...victory
      ? [text.gameEnds(wordsFor(`victory:${victory.by}`).title)]
      : queue.flatMap((call) => wordsFor(`owed:${call}`) ?? []),
  ];
  return (
    <>
      <Aside
        lines={[
          ...choiceOf(outcome, nameOf),
          outcome.correction && !victory && queue[0] !== desk.board!.queue[0] &&
          t.master.next(wordsFor(`call:${queue[0]!}`).title),
          outcome.correction && desk.offer === null && !victory && text.goesOn,
          outcome.dawned && text.nightEnds,
          outcome.dawned && outcome.deaths.length === 0 && t.narrator.quietNight[0]!,
        ]}
      />
      <ol class="list consequences">
        {outcome.deaths.map(({ player, cause }) => (
          <li key={player} class="row">
            <Portrait of={cardOf(player)} size="small" />
            {deathOf(nameOf(player), cause, cardOf(player))}
          </li>
        ))}
        {warnings.map((warning) => <li key={warning} class="warning">{warning}</li>)}
      </ol>
    </>
  );
}

/** Confirming shows the dawn on every phone, so the master reads the night's last calls first. */
function LastCalls({ forecast: { outcome, dummies } }: { forecast: Forecast }) {
  const sleep = outcome.call && wordsOfCall(outcome as Called).sleep;
  return (
    <>
      {sleep && <Say lines={[sleep]} />}
      <Aside lines={[dummies.length > 0 && t.master.dummy]} />
      {dummies.map((dummy) => (
        <Say key={dummy} lines={[wordsFor(`call:${dummy}`).say, wordsFor(`call:${dummy}`).sleep]} />
      ))}
    </>
  );
}
