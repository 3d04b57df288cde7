import { useRoom } from "../../../room/context.ts";
import { Segments, Switch } from "../../../ui/fields.tsx";
import { useHouseRules } from "../../parts/useHouseRules.tsx";
import { t } from "../messages/index.ts";

const TURNS_OF_A_NAMELESS_TEAM = 3;

/** Whether people use their own phones, and whether the host is one of the players. */
export function Phones() {
  const { settings, change, disabled } = useHouseRules<"taboo">(true);
  const { onACall } = useRoom().room, text = t.tabooSetup.phones;
  const { onePhone, justTeams, hostPlays } = settings;

  function choose(onePhone: boolean, justTeams: boolean) {
    const hadNames = !(settings.onePhone && settings.justTeams);
    const turnsEach = justTeams ? TURNS_OF_A_NAMELESS_TEAM : hadNames ? settings.turnsEach : 1;
    change(() => ({ onePhone, justTeams, turnsEach }));
  }

  return (
    <section class="stack">
      {!onACall && (
        <>
          <Segments
            label={text.label}
            value={onePhone}
            options={[false, true]}
            describe={(isOne) => isOne ? text.one : text.own}
            onChange={(isOne) => choose(isOne, false)}
          />
          <p class="note centred">{onePhone ? text.oneHint : text.ownHint}</p>
        </>
      )}
      {onePhone && (
        <Switch
          {...text.justTeams}
          value={justTeams}
          disabled={disabled}
          onChange={(on) => choose(true, on)}
        />
      )}
      {!(onePhone && justTeams) && (
        <Switch
          {...text.teacher}
          value={!hostPlays}
          disabled={disabled}
          onChange={(on) => change(() => ({ hostPlays: !on, hostControls: on }))}
        />
      )}
    </section>
  );
}
