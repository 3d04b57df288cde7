import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useSettling } from "../../ui/settling.ts";
import "./hosting.css";

export function PauseBanner() {
  const { room: { match, step, paused, tools }, isHost, online, send } = useRoom();
  const text = t.room.tools;
  useSettling(paused);
  return (
    <div role="status">
      {paused && match !== null && step !== null && (
        <div class="row room-banner">
          <Icon name="pause" />
          <p class="grow">{text.paused}</p>
          {isHost && tools.includes("set-paused") && (
            <Button
              disabled={!online}
              onClick={() => send({ type: "set-paused", match, step, paused: false })}
            >
              {text.resume}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
