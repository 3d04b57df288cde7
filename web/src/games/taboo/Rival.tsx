import type { WordCard } from "../../protocol.gen.ts";
import { Buzzer, BuzzNews } from "./Buzzer.tsx";
import { LiveCard } from "./LiveCard.tsx";
import { t } from "./messages/index.ts";
import { Stage } from "./Stage.tsx";
import { teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

export function Rival({ card }: { card: WordCard }) {
  const { view, giver } = useTaboo();
  const text = t.taboo.rival;
  const foot = (
    <div class="big-buzzer">
      <Buzzer look="buzzer" />
    </div>
  );
  return (
    <Stage title={text.title(giver)} foot={foot}>
      <BuzzNews hint={text.shield(teamName(view.team))} />
      <LiveCard card={card} />
    </Stage>
  );
}
