import { useSignal } from "@preact/signals";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { t } from "../messages/index.ts";
import { Cast } from "./Cast.tsx";
import { useSetup } from "./useSetup.ts";

/** Under a drawn cast: what its new roles do, and for the host another draw. */
export function Surprise() {
  const { room, isHost } = useRoom(), { settings, preview, change } = useSetup();
  const isOpen = useSignal(false);
  if (settings.casting !== "surprise" || !preview?.cast) return null;
  const { cast, newRoles } = preview, text = t.casting;
  return (
    <div class="surprise">
      {newRoles.length > 0 && (
        <Button look="quiet" onClick={() => isOpen.value = true}>
          {text.newRoles(newRoles.length)}
        </Button>
      )}
      {isHost && room.tools.includes("configure") && (
        <Button
          look="quiet"
          onClick={() => change(({ draw }) => ({ draw: draw + 1 }))}
        >
          {text.drawAgain}
        </Button>
      )}
      {isOpen.value && (
        <Sheet
          title={text.newRoles(newRoles.length)}
          onClose={() => isOpen.value = false}
        >
          <Cast cast={Object.fromEntries(newRoles.map((role) => [role, cast[role]]))} explained />
        </Sheet>
      )}
    </div>
  );
}
