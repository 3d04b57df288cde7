import { useEffect, useState } from "preact/hooks";
import { randomToken } from "../../live/randomToken.ts";
import { explain, t } from "../../messages/index.ts";
import type { Problem, SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { useInvitation } from "../../room/useInvitation.ts";
import { seatFragment } from "../../route.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { LinkCard } from "../links/LinkCard.tsx";

/** Makes a link that moves the seat to whichever phone opens it first. */
export function OfferLink({ seat }: { seat: SeatView }) {
  const { title } = t.room.changingPhones;
  return (
    <SheetButton icon="phone" title={title} label={title}>
      <OneUseLink seat={seat} />
    </SheetButton>
  );
}

function OneUseLink({ seat }: { seat: SeatView }) {
  const { connection } = useRoom();
  const invitation = useInvitation();
  const [token] = useState(randomToken);
  const [refusal, setRefusal] = useState<Problem | null>();
  useEffect(() => {
    connection.request({ type: "offer-link", seat: seat.id, token }).then(setRefusal);
  }, []);

  if (refusal) return <p role="alert">{explain(refusal)}</p>;
  if (refusal === undefined || !invitation) return <p role="status">{t.shell.loading}</p>;
  return (
    <>
      <p>{t.room.changingPhones.linkHint(seat.name)}</p>
      <LinkCard link={invitation.link + seatFragment(token)} qrLabel={t.room.changingPhones.qr} />
    </>
  );
}
