import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Side } from "../../../../protocol.gen.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../Portrait.tsx";
import { useChoice } from "../../useChoice.ts";
import { FACES } from "./calls.ts";
import { type FormProps, Turn } from "./Turn.tsx";
import { useConsole } from "./useMastered.ts";

export function NothingForm(props: FormProps) {
  const { options } = useConsole();
  const showsRoles = props.offer.call === "meet-lovers" && Boolean(options.loversSeeRoles);
  const notes = [showsRoles && t.master.loversSeeRoles];
  return <Turn {...props} label={t.master.carryOn} decision={{}} notes={notes} />;
}

export function TargetsForm(props: FormProps) {
  const { targets, count, mayPass, mayInfect } = props.offer;
  const { nameOf } = useConsole();
  const picked = useSignal<number[]>([]);
  const infect = useSignal(false);
  const text = t.master.choice;

  // One pick too many replaces the oldest, so that a slip costs one tap.
  function toggle(player: number) {
    picked.value = picked.value.includes(player)
      ? picked.value.filter((other) => other !== player)
      : [...picked.value, player].slice(count === null ? 0 : -count);
  }

  const size = picked.value.length;
  const isComplete = size === 0 ? mayPass : size === (count ?? size);
  const confirm = size === 0 ? text.nobody : text.confirm(picked.value.map(nameOf));
  const decision = { targets: picked.value.map((player) => ({ player, infect: infect.value })) };
  return (
    <Turn
      {...props}
      label={isComplete ? confirm : text.pick(count ?? 1)}
      decision={isComplete ? decision : undefined}
    >
      {mayInfect && (
        <Switch
          label={text.infect}
          hint={text.infectHint}
          value={infect.value}
          onChange={(value) => infect.value = value}
        />
      )}
      <Targets among={targets} picked={picked.value} onToggle={toggle} />
    </Turn>
  );
}

export function PotionsForm(props: FormProps) {
  const { victims, healable, targets } = props.offer;
  const { options, nameOf } = useConsole();
  const healing = useChoice(healable);
  const poison = useChoice(targets.filter((player) => player !== healing.selected));
  const [healed, poisoned] = [healing.selected, poison.selected];
  const text = t.master.witch;

  const tell = options.witchSeesVictims === false ? text.hide : text.show;
  const nameIfAny = (player: number | null) => player === null ? null : nameOf(player);
  const doses = [
    ...healed === null ? [] : [{ player: healed, heal: true }],
    ...poisoned === null ? [] : [{ player: poisoned, poison: true }],
  ];
  return (
    <Turn
      {...props}
      label={text.confirm(nameIfAny(healed), nameIfAny(poisoned))}
      decision={{ targets: doses }}
      notes={[
        victims.length > 0 ? tell(victims.map(nameOf)) : text.noVictim,
        victims.length > 0 && healable.length === 0 && t.werewolf.healingPotion(false),
        targets.length === 0 && t.werewolf.poison(false),
      ]}
    >
      {healable.map((player) => (
        <Switch
          key={player}
          label={text.heal(nameOf(player))}
          hint={text.healHint}
          value={player === healed}
          onChange={() => healing.toggle(player)}
        />
      ))}
      {targets.length > 0 && <h2 class="eyebrow">{text.poison}</h2>}
      <Targets among={poison.targets} picked={[poisoned]} onToggle={poison.toggle} />
    </Turn>
  );
}

export function CardForm(props: FormProps) {
  const { cards, mayPass } = props.offer;
  const { desk } = useConsole();
  const { selected, toggle } = useChoice(cards);
  const roleOf = (card: number) => desk.board!.cards[card]!.role;
  const nameOf = (card: number) => t.werewolf.roles[roleOf(card)].name;
  const text = t.master.choice;
  const withoutCard = mayPass ? text.noCard : text.pickOne;
  return (
    <Turn
      {...props}
      label={selected === null ? withoutCard : text.confirm([nameOf(selected)])}
      decision={selected !== null || mayPass ? { card: selected } : undefined}
    >
      <Tiles label={text.pickOne}>
        {cards.map((card) => (
          <Tile
            key={card}
            number={card + 1}
            name={nameOf(card)}
            picture={<Portrait of={roleOf(card)} size="small" />}
            selected={card === selected}
            onSelect={() => toggle(card)}
          />
        ))}
      </Tiles>
    </Turn>
  );
}

export function SideForm(props: FormProps) {
  const picked = useSignal<Side | null>(null);
  const text = t.master.choice;
  return (
    <Turn
      {...props}
      label={picked.value ? t.master.carryOn : text.pickOne}
      decision={picked.value ? { side: picked.value } : undefined}
    >
      <Tiles label={text.pickOne}>
        {(Object.keys(FACES) as Side[]).map((side, index) => (
          <Tile
            key={side}
            number={index + 1}
            name={t.hollow.sides[side]}
            picture={<Portrait of={FACES[side]} size="small" />}
            selected={side === picked.value}
            onSelect={() => picked.value = side}
          />
        ))}
      </Tiles>
    </Turn>
  );
}

interface TargetsProps {
  among: readonly number[];
  picked: readonly (number | null)[];
  onToggle: (player: number) => void;
}

function Targets({ among, picked, onToggle }: TargetsProps) {
  const { nameOf } = useConsole();
  return (
    <div class="targets">
      <Tiles label={t.werewolf.players}>
        {among.map((player) => (
          <Tile
            key={player}
            number={player + 1}
            name={nameOf(player)}
            selected={picked.includes(player)}
            onSelect={() => onToggle(player)}
          />
        ))}
      </Tiles>
    </div>
  );
}
