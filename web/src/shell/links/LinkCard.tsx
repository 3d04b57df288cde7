import { useEffect, useRef, useState } from "preact/hooks";
import { call, sending } from "../../live/call.ts";
import { t } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { copyLink } from "./clipboard.ts";
import "./links.css";

/** A link for another device to scan, which can also be copied or shared. */
export function LinkCard({ link, qrLabel }: { link: string; qrLabel: string }) {
  const text = useRef<HTMLParagraphElement>(null);
  const [rows, setRows] = useState<string[]>();
  // A late answer for an earlier link is dropped. Without any, the link can still be copied.
  useEffect(() => {
    call<string[]>("/qr", sending("POST", { link }))
      .then(({ body }) => text.current?.textContent === link && setRows(body));
  }, [link]);
  return (
    <div class="link-card stack">
      <div class="link-card-qr">{rows && <QrCode rows={rows} label={qrLabel} />}</div>
      <p ref={text} class="invite-link note">{link}</p>
      <div class="button-pair">
        <Button icon="link" onClick={() => copyLink(text.current!)}>{t.lobby.copyLink}</Button>
        <ShareButton link={link} />
      </div>
    </div>
  );
}

/** Hidden if the browser has no share sheet, as is always so on plain HTTP. */
export function ShareButton({ link }: { link: string }) {
  if (!("share" in navigator)) return null;
  // The browser reports an error even when the player only closes the share sheet.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return <Button icon="send" onClick={share}>{t.room.share}</Button>;
}
