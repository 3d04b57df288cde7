import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { Scene } from "../parts/Scene.tsx";
import { emblem } from "./emblem.ts";
import { t } from "./messages/index.ts";
import { useImpostor } from "./useImpostor.ts";

/** The rules for a newcomer, a page at a time. */
export function Introduction({ onDone }: { onDone(): void }) {
  const [at, turnTo] = useState(0), { rules, introduction: words } = t.impostor;
  const main = at + 1 < rules.length
    ? { label: words.next, run: () => turnTo(at + 1) }
    : { label: words.toTheCard, run: onDone };
  return (
    <Scene
      when={words.progress(at + 1, rules.length)}
      title={rules[at]!.title}
      timer={useImpostor().view.timer}
      main={main}
      beside={<Button onClick={onDone}>{words.skip}</Button>}
    >
      <div class="impostor-introduction" role="status">
        <Picture class="impostor-emblem" shapes={emblem} />
        <p>{rules[at]!.text}</p>
      </div>
    </Scene>
  );
}
