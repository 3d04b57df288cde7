import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { copyLink } from "./clipboard.ts";
import "./links.css";

/** A link to carry to another device: by camera, by copying or by sharing. */
export function LinkCard({ link, qrLabel }: { link: string; qrLabel: string }) {
  const text = useRef<HTMLParagraphElement>(null);
  const [rows, setRows] = useState<string[]>();
  // Without the encoder, the link can still be copied.
  useEffect(() => void qrRows(link).then(setRows, () => {}), [link]);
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

/** Only where the browser can share, which it never can on plain HTTP. */
export function ShareButton({ link }: { link: string }) {
  if (!("share" in navigator)) return null;
  // Closing the share sheet counts as a failure.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return <Button icon="send" onClick={share}>{t.room.share}</Button>;
}

async function qrRows(link: string) {
  const { encode } = await import("uqr");
  return encode(link, { border: 0 }).data.map((row) => row.map(Number).join(""));
}
