import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";

/** Offers to remove bots and players without phones, if the chosen game does not allow them. */
export function CannotPlay() {
  const { room: { abilities }, present, online, send } = useRoom();
  const bots = abilities.bots ? [] : present.filter((seat) => seat.isBot);
  const phoneless = abilities.seatsWithoutPhones
    ? []
    : present.filter((seat) => !seat.hasPhone && !seat.isBot);

  const remove = (seats: SeatView[]) =>
    seats.forEach(({ id }) => send({ type: "send-home", seat: id }));
  const offer = (seats: SeatView[], reason: string, action: string) =>
    seats.length > 0 && (
      <section class="panel stack">
        <p>{reason}</p>
        <Button disabled={!online} onClick={() => remove(seats)}>{action}</Button>
      </section>
    );

  return (
    <>
      {offer(bots, t.lobby.botsCannotPlay, t.lobby.removeBots(bots.length))}
      {offer(
        phoneless,
        t.lobby.phonesNeeded(phoneless.map(({ name }) => name)),
        t.lobby.removePhoneless(phoneless.length),
      )}
    </>
  );
}
