import { t } from "../../../messages/index.ts";
import type { ClassicPrompt } from "../../../protocol.gen.ts";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { useChoice } from "../useChoice.ts";
import { confirming, Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Shoot({ prompt }: { prompt: ClassicPrompt }) {
  const { players, nameOf, play } = useClassic();
  const choice = useChoice(prompt.targets);
  const text = t.classic.shot;
  const shoot = confirming(choice.selected, (target) => ({
    label: text.confirm(nameOf(target)),
    run: () => play({ type: "shoot", target }),
  }));
  const holdFire = { label: text.holdFire, run: () => play({ type: "pass" }) };
  return (
    <Turn
      title={text.title}
      hint={text.hint}
      main={shoot}
      other={prompt.mayPass ? holdFire : undefined}
    >
      <PlayerGrid players={players} choice={choice} />
    </Turn>
  );
}
