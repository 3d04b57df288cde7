import { useSignal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import type { ClassicPrompt } from "../../../protocol.gen.ts";
import { Switch } from "../../../ui/fields.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { useChoice } from "../useChoice.ts";
import { type Action, Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Witch({ prompt }: { prompt: ClassicPrompt }) {
  const { me, players, nameOf, play } = useClassic();
  const text = t.classic.brew;
  const victim = me!.victim;
  const wantsToHeal = useSignal(false);
  const choice = useChoice(prompt.targets);
  const healed = prompt.mayHeal && wantsToHeal.value ? victim : null;
  const poisoned = choice.selected;

  const heal = (keepTurn: boolean) => play({ type: "heal", target: healed, keepTurn });
  const poison = (target: number) => play({ type: "poison", target, keepTurn: false });

  function brew(): Action {
    if (poisoned === null) {
      if (healed === null) return { label: text.choose };
      return { label: text.heal(nameOf(healed)), run: () => heal(false) };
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
      title={victim === null ? text.titleNoVictim : text.title(nameOf(victim))}
      hint={text.hint}
      main={brew()}
      other={{ label: t.classic.pass, run: () => play({ type: "pass" }) }}
    >
      {prompt.mayHeal && victim !== null && (
        <Switch
          label={text.heal(nameOf(victim))}
          hint={text.healHint}
          value={wantsToHeal.value}
          onChange={(on) => wantsToHeal.value = on}
        />
      )}
      {prompt.targets.length > 0 && (
        <>
          <h2 class="eyebrow">{text.poisonWhom}</h2>
          <PlayerGrid players={players} choice={choice} />
        </>
      )}
    </Turn>
  );
}
