import type { OptionFacts } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select, Switch } from "../../../ui/fields.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t } from "../messages/index.ts";
import { topicName } from "../messages/roleWords.ts";
import { type OptionValue, useSetup } from "./useSetup.ts";
import "./casting.css";
import { describeValue, isRole, optionText } from "./wording.ts";

const LONGEST_LIST = 20;
const ROUND_NUMBERS = [15, 30, 45, 60, 90, 120, 180, 240, 300];

export const topicsOf = (options: OptionFacts[]) => [...new Set(options.map(({ topic }) => topic))];

/** The options that can apply to the next game. Any role may turn up in a cast that is drawn. */
export function OptionFields({ without }: { without?: readonly string[] }) {
  const { settings, preview, isCast, change } = useSetup();
  const options = useRuleBook(without)?.options;
  if (!options) return <p class="note">{t.shell.loading}</p>;
  const isSpare = (topic: string) =>
    settings.casting === "custom" && settings.cards.some(({ role }) => role === topic);
  const mayTurnUp = (topic: string) =>
    !isRole(topic) || !preview?.cast || isCast(topic) || isSpare(topic);
  const applies = ({ topic, needs }: OptionFacts) =>
    mayTurnUp(topic) &&
    (needs === "sheriff" ? settings.options.hasSheriff !== false : !needs || mayTurnUp(needs));
  const shown = options.filter(applies);
  return (
    <>
      {topicsOf(shown).map((topic) => (
        <section key={topic} class="stack">
          <h3>{topicName(topic)}</h3>
          {shown.filter((option) => option.topic === topic).map((option) => (
            <OptionField key={option.name} option={option} />
          ))}
        </section>
      ))}
      <Button look="quiet" onClick={() => change(() => ({ options: {} }))}>
        {t.casting.resetRules}
      </Button>
    </>
  );
}

export function OptionField({ option, disabled }: { option: OptionFacts; disabled?: boolean }) {
  const { valueOf, setOption } = useSetup();
  const { label, hint } = optionText(option);
  const value = valueOf(option);
  const field = { label, disabled, onChange: (chosen: OptionValue) => setOption(option, chosen) };
  if (typeof value === "boolean") {
    return <Switch {...field} hint={hint ?? ""} value={value} />;
  }
  return (
    <Select
      {...field}
      value={value}
      options={typeof value === "string" ? option.choices : numbersFor(option, value)}
      describe={(choice: OptionValue) => describeValue(option, choice)}
    />
  );
}

function numbersFor({ lowest, highest, mayBeOff }: OptionFacts, current: number | null) {
  const all = Array.from({ length: highest! - lowest! + 1 }, (_, index) => lowest! + index);
  const offered = [lowest, highest, current, ...ROUND_NUMBERS];
  const few = all.length > LONGEST_LIST ? all.filter((number) => offered.includes(number)) : all;
  return mayBeOff ? [...few, null] : few;
}

/** The options that differ from their defaults. */
export function ChangedRules(
  { otherwise, without }: { otherwise?: string; without?: readonly string[] },
) {
  const { valueOf } = useSetup();
  const options = useRuleBook(without)?.options;
  if (!options) return null;
  const changed = options.filter((option) => valueOf(option) !== option.default);
  if (changed.length === 0) return otherwise ? <p>{otherwise}</p> : null;
  return (
    <section class="panel">
      <h2 class="eyebrow">{t.casting.changedRules}</h2>
      <OptionValues options={changed} valueIn={valueOf} />
    </section>
  );
}

/** With the room's values, or else with the usual ones and what they mean. */
export function OptionValues(
  { options, valueIn }: { options: OptionFacts[]; valueIn?: (option: OptionFacts) => OptionValue },
) {
  return (
    <ul class="setup-values">
      {options.map((option) => (
        <li key={option.name} class="row">
          <div class="grow">
            {optionText(option).label}
            {!valueIn && <p class="note">{optionText(option).hint}</p>}
          </div>
          <strong>{describeValue(option, valueIn ? valueIn(option) : option.default)}</strong>
        </li>
      ))}
    </ul>
  );
}
