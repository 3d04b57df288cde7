import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Change, Forecast, MastersCall, Outcome } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { useRootClass } from "../../../../ui/useRootClass.ts";
import { ActionButton } from "../../../parts/Action.tsx";
import { Tally } from "../../../parts/Tally.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { deathOf } from "../../knowledge/entries.ts";
import { choiceOf, isOwnCall, isSecret, twistsOf } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { PLAIN_ROLES, roleOf, wordsOf } from "../../messages/roleWords.ts";
import { useConsole } from "../useGameMaster.ts";
import { forShow, nightWords, scriptOf, wordsOfCall } from "./calls.ts";
import { changesOf } from "./changes.ts";
import { useCover } from "./Covered.tsx";
import { Aside, Say } from "./Script.tsx";
import { useCue, useIsNarrated } from "./useCue.tsx";

/** At night, a play that only marks those whom the master has picked needs no second look. */
export function isWorthALook({ outcome, victory, changes }: Forecast) {
  const { targets = [] } = outcome.decision;
  const isPlain = ({ player, alive, role, side, loses }: Change) =>
    alive === null && !role && !side && loses.length === 0 &&
    targets.some((target) => target.player === player && !target.infect);
  return Boolean(victory || outcome.dawned || answerOf(outcome) || !changes.every(isPlain));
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
  /** Secret choices that would change it. */
  children?: ComponentChildren;
}

/** All that a decision would lead to, while nobody else knows of it. */
export function ForecastSheet({ forecast, warning, onConfirm, onClose, children }: ForecastProps) {
  const { online, nameOf } = useConsole();
  const { outcome } = forecast;
  const shown = answerOf(outcome), text = t.master.forecast;
  const cover = useCover(), hasLooked = useRef(false);
  const isCovered = cover.isCovered && outcome.call !== "elect";
  hasLooked.current ||= !isCovered;
  const lastCalls = useLastCalls(forecast);
  useRootClass(shown ? "showing-a-player" : "previewing");
  useSettling(JSON.stringify([outcome.decision, lastCalls.lines]));

  const lift = { label: text.lift, run: cover.lift };
  const main = hasLooked.current ? lastCalls.next ?? { label: text.confirm, run: onConfirm } : lift;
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
      {isCovered && <p class="note centred">{t.master.cover.hint}</p>}
      {isCovered && main !== lift && <ActionButton action={lift} look="plain" />}
      {!isCovered && <Consequences forecast={forecast} />}
      {!isCovered && children}
      <Aside lines={[!isCovered && forecast.dummies.length > 0 && t.master.dummy]} />
      {!isCovered && lastCalls.lines.map((lines, at) => <Say key={at} lines={lines} />)}
      <div class="sheet-actions row">
        <Button onClick={onClose}>{text.back}</Button>
        <Button look="primary" disabled={!online} onClick={main.run}>{main.label}</Button>
      </div>
    </Sheet>
  );
}

function Consequences({ forecast }: { forecast: Forecast }) {
  const { outcome, queue, next, victory, keepsEntries, changes } = forecast;
  const { desk, nameOf, hasJustCorrected, onACall } = useConsole();
  const cardOf = (player: number) => roleOf(desk.board!.players[player]!);
  const infected = outcome.turned.filter((player) =>
    outcome.decision.targets?.some((target) => target.infect && target.player === player)
  );
  const text = t.master.forecast;
  const warnings = [
    ...outcome.pardoned.map((player) => t.roles.idiot.pardoned(nameOf(player))),
    ...twistsOf(outcome, nameOf),
    ...!outcome.call && !keepsEntries && desk.offer?.form === "ballots" ? [text.votesLost] : [],
    ...outcome.dawned && isOwnCall(outcome.call) && outcome.decision.targets?.length &&
        !hasJustCorrected
      ? [t.master.own.applyYourself]
      : [],
    ...infected.map((player) => nightWords(onACall).tellInfected(nameOf(player))),
    ...victory
      ? [text.gameEnds(wordsFor(`victory:${victory.by}`).title)]
      : queue.flatMap((call) => wordsFor(`owed:${call}`) ?? []),
  ];
  return (
    <>
      <Aside
        lines={[
          ...new Set([...choiceOf(outcome, nameOf), ...changesOf(changes, nameOf, outcome)]),
          !outcome.call && next && next.call !== desk.offer?.call &&
          t.master.next(wordsOfCall(next).title),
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

/** Confirming shows the dawn on every phone, so the night's last calls are made first. */
function useLastCalls({ outcome, dummies }: Forecast) {
  const { onACall } = useConsole();
  const isLast = outcome.dawned && isSecret(outcome.call);
  const awake = [isLast ? outcome as MastersCall : null, ...dummies.map(forShow)];
  const turns = awake.map((sleeps, at) => ({ sleeps, wakes: awake[at + 1] ?? null }))
    .filter(({ sleeps, wakes }) => sleeps || wakes);
  // A narrator says them one by one.
  const made = useSignal(0), due = useIsNarrated() ? made.value : turns.length;
  const latest = turns[made.value - 1];
  useCue(latest?.sleeps ?? null, latest?.wakes ?? null);
  return {
    lines: turns.slice(0, due).map(({ sleeps, wakes }) => scriptOf(wakes, sleeps, onACall)),
    next: due < turns.length ? { label: t.werewolf.news.next, run: () => made.value++ } : undefined,
  };
}
