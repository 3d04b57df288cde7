import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { fetchInvitation } from "../live/http.ts";
import { t } from "../messages/index.ts";
import type { Invitation } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import { Button } from "../ui/Button.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import { copyTextOf } from "./clipboard.ts";

const SHORT_CODE = 6;

/** The ways in. The link is the server's: this page may be on an address that guests cannot reach. */
export function Invite() {
  const { room, online } = useRoom();
  const invitation = useSignal<Invitation | undefined>(undefined);
  const enlarged = useSignal(false);
  const link = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!online || invitation.value) return;
    fetchInvitation(room.code).then(({ body }) => invitation.value = body);
  }, [room.code, online]);

  async function copy() {
    toast(await copyTextOf(link.current!) ? t.lobby.copied : t.lobby.copyByHand);
  }

  const qr = invitation.value && <QrCode rows={invitation.value.qr} label={t.lobby.qr} />;
  return (
    <section class="panel invite" aria-label={t.lobby.invite}>
      <button type="button" aria-label={t.lobby.enlargeQr} onClick={() => enlarged.value = true}>
        {qr}
      </button>
      <div>
        <p class="eyebrow">{t.lobby.scanOrType}</p>
        <p class="invite-code" data-long={room.code.length > SHORT_CODE}>{room.code}</p>
        <Button icon="link" disabled={!qr} onClick={copy}>{t.lobby.copyLink}</Button>
      </div>
      <p ref={link} class="invite-link note">{invitation.value?.link}</p>
      {enlarged.value && (
        <Sheet title={t.lobby.invite} onClose={() => enlarged.value = false}>
          {qr}
          <p class="note">{t.lobby.cannotGetIn}</p>
        </Sheet>
      )}
    </section>
  );
}
