import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Role } from "../../../../protocol.gen.ts";
import { Select } from "../../../../ui/fields.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import { Cast } from "../../Cast.tsx";
import { Portrait } from "../../Portrait.tsx";
import { Desk } from "./Desk.tsx";
import { Aside } from "./Script.tsx";
import { useConsole } from "./useGameMaster.ts";

export function Deal({ cast }: { cast: Partial<Record<Role, number>> }) {
  const { players, command } = useConsole();
  const recorded = useSignal<Partial<Record<number, Role>>>({});
  const taken = Object.values(recorded.value);
  const text = t.master.deal;

  function cardsFor(position: number) {
    const isLeft = (role: Role) => taken.filter((card) => card === role).length < cast[role]!;
    const roles = Object.keys(cast) as Role[];
    return roles.filter((role) => isLeft(role) || role === recorded.value[position]);
  }

  function record(position: number, role: Role | null) {
    const { [position]: _, ...others } = recorded.value;
    recorded.value = role ? { ...others, [position]: role } : others;
  }

  const action = {
    label: text.confirm(players.length - taken.length),
    run: () => command({ type: "deal", recorded: recorded.value }),
  };
  return (
    <Desk when={text.when} title={text.title} picture="cardBack" action={action}>
      <Cast cast={cast} />
      <p class="note">{text.hint}</p>
      <div class="list roll">
        {players.map(({ position, name }) => (
          <Select
            key={position}
            label={name}
            value={recorded.value[position] ?? null}
            options={[null, ...cardsFor(position)]}
            describe={(role) => role ? t.werewolf.roles[role].name : text.random}
            onChange={(role) => record(position, role)}
          />
        ))}
      </div>
    </Desk>
  );
}

export function HandOut({ onDone }: { onDone: () => void }) {
  const { desk, players } = useConsole();
  const text = t.master.deal;
  const withPhone = players.filter((player) => player.hasPhone);
  const withCard = desk.board!.players.filter(({ position }) => !players[position]?.hasPhone);
  const action = { label: text.begin, run: onDone };
  return (
    <Desk when={text.when} title={text.handOut} picture="cardBack" action={action}>
      {withPhone.length > 0 && (
        <>
          <h2 class="eyebrow">{text.phones}</h2>
          <Tiles label={text.phones}>
            {withPhone.map(({ position, name }) => (
              <Tile
                key={position}
                number={position + 1}
                name={name}
                notes={desk.seenCard.includes(position)
                  ? [{ text: text.seen, icon: "check", tone: "good" }]
                  : [{ text: text.unseen }]}
              />
            ))}
          </Tiles>
        </>
      )}
      <Aside lines={[withCard.length > 0 && text.noPhone]} />
      <Tiles label={text.handOut}>
        {withCard.map(({ position, role }) => (
          <Tile
            key={position}
            number={position + 1}
            name={players[position]!.name}
            picture={<Portrait of={role} size="small" />}
            notes={[{ text: t.werewolf.roles[role].name }]}
          />
        ))}
      </Tiles>
    </Desk>
  );
}
