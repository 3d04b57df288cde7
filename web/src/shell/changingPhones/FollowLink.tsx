import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { dropFragment } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";

/** It waits for a tap, so that a chat app's preview of the link does not use it up. */
export function FollowLink({ token }: { token: string }) {
  const { room, online, send } = useRoom();
  const text = t.room.changingPhones;

  async function follow() {
    await send({ type: "follow-link", token });
    dropFragment();
  }

  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <p class="eyebrow">{t.lobby.room(room.code)}</p>
        <h1>{text.arrived}</h1>
        <p>{text.arrivedHint}</p>
      </div>
      <Button look="primary" disabled={!online} onClick={follow}>{text.takeOver}</Button>
      <Button look="quiet" onClick={dropFragment}>{t.shell.cancel}</Button>
    </Screen>
  );
}
