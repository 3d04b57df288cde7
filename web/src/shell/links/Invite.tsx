import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useInvitation } from "../../room/useInvitation.ts";
import { Button } from "../../ui/Button.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { copyLink } from "./clipboard.ts";
import { ShareButton } from "./LinkCard.tsx";
import { ShowOnTv } from "./ShowOnTv.tsx";
import "./links.css";

/** The room's code, link and QR code, and the way to show them on a TV. */
export function Invite() {
  const { room } = useRoom();
  const invitation = useInvitation();
  const enlarged = useSignal(false);
  const link = useRef<HTMLParagraphElement>(null);

  const qr = invitation && <QrCode rows={invitation.qr} label={t.lobby.qr} />;
  return (
    <section class="panel invite" aria-label={t.lobby.invite}>
      <button type="button" aria-label={t.lobby.enlargeQr} onClick={() => enlarged.value = true}>
        {qr}
      </button>
      <p class="invite-code">
        <span class="eyebrow">{t.lobby.scanOrType}</span>
        <Fitted>{room.code}</Fitted>
      </p>
      <div class="button-pair">
        <Button disabled={!qr} onClick={() => copyLink(link.current!)}>{t.lobby.copyLink}</Button>
        <ShowOnTv />
      </div>
      <p ref={link} class="invite-link note">
        <Fitted>{invitation?.link}</Fitted>
      </p>
      {enlarged.value && (
        <Sheet title={t.lobby.invite} onClose={() => enlarged.value = false}>
          {qr}
          {invitation && <ShareButton link={invitation.link} />}
          <p class="note">{t.lobby.cannotGetIn}</p>
        </Sheet>
      )}
    </section>
  );
}
