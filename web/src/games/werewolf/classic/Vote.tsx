import { t } from "../../../messages/index.ts";
import type { ClassicPrompt } from "../../../protocol.gen.ts";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { useChoice } from "../useChoice.ts";
import { answeredNote } from "./notes.ts";
import { confirming, Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Vote({ prompt }: { prompt: ClassicPrompt }) {
  const { view, me, players, nameOf, play } = useClassic();
  const { answered, vote } = me!;
  const choice = useChoice(prompt.targets);
  const text = t.classic.vote;

  async function cast(target: number | null) {
    if (await play({ type: "vote", target })) choice.clear();
  }

  const standing = { label: vote === null ? text.abstained : text.cast(nameOf(vote)) };
  const main = answered && choice.selected === null
    ? standing
    : confirming(choice.selected, (target) => ({
      label: text.confirm(nameOf(target)),
      run: () => cast(target),
    }));
  const noteOn = (position: number) => [
    ...answeredNote(view)(position),
    ...position === vote ? [{ text: text.yours, tone: "danger" } as const] : [],
  ];
  return (
    <Turn
      title={text.title}
      hint={answered ? text.mayChange : text.hint}
      main={main}
      other={prompt.mayPass ? { label: text.abstain, run: () => cast(null) } : undefined}
    >
      <PlayerGrid players={players} choice={choice} noteOn={noteOn} />
    </Turn>
  );
}
