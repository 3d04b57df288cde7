import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../messages/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Portrait } from "../Portrait.tsx";
import type { Classic } from "./useClassic.ts";
import "../timed/News.css";

const VISION_SHOWN_MS = 8000;

/** Shows the seer's newest result for a moment, over the next step, which has already begun. */
export function Vision({ game: { me, nameOf } }: { game: Classic }) {
  const visions = me?.visions ?? [];
  const seen = useSignal(visions.length);
  const vision = visions.slice(seen.value).at(-1);
  const hide = () => seen.value = visions.length;
  useEffect(() => {
    const hiding = setTimeout(hide, VISION_SHOWN_MS);
    document.addEventListener("visibilitychange", hide);
    return () => {
      clearTimeout(hiding);
      document.removeEventListener("visibilitychange", hide);
    };
  }, [visions.length]);

  if (!vision) return null;
  const text = t.classic.inspect;
  return (
    <Sheet title={text.vision} onClose={hide}>
      <div class="spotlight">
        <div>
          <Portrait of={vision.role} size="large" />
          <h3>{t.werewolf.is(nameOf(vision.player), vision.role)}</h3>
          <p class="note">{text.kept}</p>
        </div>
      </div>
      <Button look="primary" onClick={hide}>{text.hide}</Button>
    </Sheet>
  );
}
