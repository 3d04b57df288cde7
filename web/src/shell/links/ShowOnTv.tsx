import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useInvitation } from "../../room/useInvitation.ts";
import { roomPath } from "../../route.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { LinkCard } from "./LinkCard.tsx";

export function ShowOnTv() {
  const { title } = t.room.tv;
  return (
    <SheetButton title={title} label={title}>
      <TvLink />
    </SheetButton>
  );
}

function TvLink() {
  const { room } = useRoom();
  const invitation = useInvitation();
  const text = t.room.tv;
  return (
    <>
      <p>{text.hint}</p>
      {invitation && <LinkCard link={`${invitation.link}/tv`} qrLabel={text.qr} />}
      <a class="button button-quiet" href={`${roomPath(room.code)}/tv`} target="_blank">
        {text.open}
      </a>
    </>
  );
}
