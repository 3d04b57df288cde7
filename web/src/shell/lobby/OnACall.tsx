import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useInvitation } from "../../room/useInvitation.ts";
import { welcomeKey } from "../../room/welcomeKey.ts";
import { navigate } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";

/** The room's one switch for playing on a call. */
export function OnACall({ game, editable }: { game: GameModule; editable: boolean }) {
  const { room, online, send } = useRoom();
  if (!editable && !room.onACall) return null;
  return (
    <>
      <Switch
        label={t.call.label}
        hint={[t.call.hint, game.callHint?.(room.game)].join(" ")}
        value={room.onACall}
        disabled={!editable || !online}
        onChange={(isOn) => send({ type: "set-call", isOn })}
      />
      {editable && room.onACall && <LocalLinkWarning />}
    </>
  );
}

function LocalLinkWarning() {
  if (!useInvitation()?.isLocal) return null;
  return (
    <div class="panel stack">
      <p role="alert">{t.welcome.localLink}</p>
      {welcomeKey.get() && (
        <Button onClick={() => navigate("/?welcome")}>{t.welcome.sharing.title}</Button>
      )}
    </div>
  );
}
