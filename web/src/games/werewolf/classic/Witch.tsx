import { useSignal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import { Switch } from "../../../ui/fields.tsx";
import type { Action } from "../../parts/Action.tsx";
import { useSelection } from "../../parts/useSelection.ts";
import { Turn } from "../timed/Turn.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import type { Classic } from "./useClassic.ts";

export function Witch({ game }: { game: Classic }) {
  const { me, nameOf, play } = game;
  const prompt = me!.prompt!;
  const text = t.classic.brew;
  const victim = me!.victim;
  const wantsToHeal = useSignal(false);
  const selection = useSelection(prompt.targets);
  const healed = prompt.mayHeal && wantsToHeal.value ? victim : null;
  const [poisoned = null] = selection.selected;

  const heal = (keepTurn: boolean) => play({ type: "heal", target: healed, keepTurn });
  const poison = (target: number) => play({ type: "poison", target, keepTurn: false });

  function brew(): Action {
    if (poisoned === null) {
      if (healed === null) return { label: text.choose };
      return { label: t.werewolf.roles.witch.heal(nameOf(healed)), run: () => heal(false) };
    }
    if (healed === null) {
      return {
        label: text.poison(nameOf(poisoned)),
        run: () => poison(poisoned),
      };
    }
    return { label: text.both, run: async () => await heal(true) && poison(poisoned) };
  }

  return (
    <Turn
      game={game}
      title={victim === null ? text.titleNoVictim : text.title(nameOf(victim))}
      hint={text.hint}
      main={brew()}
      pass={{ label: t.classic.pass, run: () => play({ type: "pass" }) }}
    >
      {prompt.mayHeal && victim !== null && (
        <Switch
          label={t.werewolf.roles.witch.heal(nameOf(victim))}
          hint={text.healHint}
          value={wantsToHeal.value}
          onChange={(on) => wantsToHeal.value = on}
        />
      )}
      {prompt.targets.length > 0 && (
        <>
          <h2 class="eyebrow">{text.poisonWhom}</h2>
          <VillageGrid game={game} selection={selection} />
        </>
      )}
    </Turn>
  );
}
