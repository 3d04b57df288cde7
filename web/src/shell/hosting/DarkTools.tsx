import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "../../listen.ts";
import { t } from "../../messages/index.ts";
import { lazy } from "../../ui/Lazy.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import "./hosting.css";

const HOLD_MS = 1000;
const OFFERED_MS = 10_000;

const HostTools = lazy(async () => (await import("../roomPage/Menu.tsx")).HostTools);

/** The host's tools while eyes are closed. It takes a long press, and then a tap on the button. */
export function DarkTools() {
  const isOffered = useSignal(false), isOpen = useSignal(false);
  useEffect(() => {
    const end = new AbortController();
    let holding: ReturnType<typeof setTimeout>, offering: typeof holding;
    function offer() {
      isOffered.value = true;
      clearTimeout(offering);
      offering = setTimeout(() => isOffered.value = false, OFFERED_MS);
    }
    const release = () => clearTimeout(holding);
    for (const type of ["touchstart", "mousedown", "touchend", "mouseup"]) {
      listen(document, type, release, end.signal);
    }
    for (const type of ["touchstart", "mousedown"]) {
      listen(document, type, () => holding = setTimeout(offer, HOLD_MS), end.signal);
    }
    return () => end.abort();
  }, []);
  const { title } = t.room.tools, close = () => isOpen.value = false;
  return (
    <header class="dark-tools" data-offered={isOffered.value}>
      <button class="button button-quiet" type="button" onClick={() => isOpen.value = true}>
        {title}
      </button>
      {isOpen.value && (
        <Sheet title={title} onClose={close}>
          <HostTools onDone={close} />
        </Sheet>
      )}
    </header>
  );
}
