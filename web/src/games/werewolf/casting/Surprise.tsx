import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { t } from "../messages/index.ts";
import { Cast } from "./Cast.tsx";
import { useSetup } from "./useSetup.ts";

/** Under a drawn cast: what its new roles do, and for the host another draw. */
export function Surprise() {
  const { room, isHost } = useRoom(), { settings, preview, change } = useSetup();
  if (settings.casting !== "surprise" || !preview?.cast) return null;
  const { cast, newRoles } = preview, text = t.casting;
  return (
    <div class="stack surprise">
      {isHost && room.tools.includes("configure") && (
        <Button
          icon="undo"
          onClick={() => change(({ draw }) => ({ draw: draw + 1 }))}
        >
          {text.drawAgain}
        </Button>
      )}
      {newRoles.length > 0 && (
        <Disclosure title={`${text.newRoles} (${newRoles.length})`}>
          <Cast cast={Object.fromEntries(newRoles.map((role) => [role, cast[role]]))} explained />
        </Disclosure>
      )}
    </div>
  );
}
