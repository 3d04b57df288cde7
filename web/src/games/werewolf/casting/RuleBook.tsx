import type { RoleFacts } from "../../../protocol.gen.ts";
import { Portrait } from "../art/Portrait.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t, wordsFor } from "../messages/index.ts";
import { topicName } from "../messages/roleWords.ts";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { OptionValues, topicsOf } from "./Options.tsx";
import "./casting.css";

/** Every role and option. `without` names the options that a mode has no use for. */
export function Reference({ without }: { without?: readonly string[] }) {
  const reference = useRuleBook(without);
  if (!reference) return <p class="note">{t.shell.loading}</p>;
  const { roles, night, sources, options } = reference;
  const text = t.casting;
  return (
    <div>
      <h3>{text.reference}</h3>
      {Object.entries(text.kinds).map(([kind, title]) => (
        <Disclosure key={kind} title={title}>
          {roles.filter((facts) => facts.kind === kind).map((facts) => (
            <RoleEntry key={facts.role} {...facts} />
          ))}
        </Disclosure>
      ))}
      <Disclosure title={text.nightOrder}>
        <p class="note">{text.nightOrderHint}</p>
        <ol class="setup-night">
          {night.map((call) => (
            <li key={call}>{wordsFor(`villageCall:${call}`) ?? topicName(sources[call]!)}</li>
          ))}
        </ol>
      </Disclosure>
      <Disclosure title={text.optionDefaults}>
        {topicsOf(options).map((topic) => (
          <section key={topic}>
            <h4 class="eyebrow">{topicName(topic)}</h4>
            <OptionValues options={options.filter((option) => option.topic === topic)} />
          </section>
        ))}
      </Disclosure>
    </div>
  );
}

function RoleEntry({ role, fewest, recommendedPlayers }: RoleFacts) {
  const { name, power, goal } = t.roles[role];
  return (
    <div class="row">
      <Portrait of={role} size="medium" />
      <div class="grow">
        <strong>{name}</strong> {fewest && t.werewolf.copies(fewest)}
        <p>{power}</p>
        <p class="note">
          {goal} {recommendedPlayers && t.casting.bestFrom(recommendedPlayers)}
        </p>
      </div>
    </div>
  );
}
