import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";

/** Offers to remove players without phones, if the chosen game does not allow them. */
export function CannotPlay() {
  const { room, present, online, send } = useRoom();
  const phoneless = present.filter((seat) => !seat.hasPhone && !seat.isBot);
  if (room.abilities.seatsWithoutPhones || phoneless.length === 0) return null;
  const remove = () => phoneless.forEach(({ id }) => send({ type: "send-home", seat: id }));
  return (
    <section class="panel stack">
      <p>{t.lobby.phonesNeeded(phoneless.map(({ name }) => name))}</p>
      <Button disabled={!online} onClick={remove}>
        {t.lobby.removePhoneless(phoneless.length)}
      </Button>
    </section>
  );
}
