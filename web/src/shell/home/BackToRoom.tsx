import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../../live/http.ts";
import { account } from "../../live/identity.ts";
import { t } from "../../messages/index.ts";
import { navigate, roomPath } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { lastRoom } from "../memory.ts";

/** Leads to the room in which this browser has a seat, if that room is still there. */
export function BackToRoom() {
  const code = lastRoom.get();
  const [found, setFound] = useState<string | null>(null);
  useEffect(() => {
    if (!code) return;
    fetchInvitation(code).then(({ problem }) => {
      const isGone = problem?.code === "room-not-found";
      if (isGone && lastRoom.get() === code) lastRoom.set(null);
      setFound(isGone ? null : code);
    });
  }, [code, account.value]);
  if (!code || found !== code) return null;
  return <Button onClick={() => navigate(roomPath(code))}>{t.home.backTo(code)}</Button>;
}
