import type { Offer, Side } from "../../../../protocol.gen.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { selectionIn } from "../../../parts/useSelection.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { PLAIN_ROLES } from "../../messages/roleWords.ts";
import { Choices } from "../../village/Choices.tsx";
import { type Play, useConsole } from "../useGameMaster.ts";
import { nightWords } from "./calls.ts";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { Aside } from "./Script.tsx";
import { type FormProps, Turn } from "./Turn.tsx";
import { useDraft } from "./useDraft.ts";

export function NothingForm(props: FormProps) {
  const { options } = useConsole();
  const showsRoles = props.offer.call === "meet-lovers" && Boolean(options.loversSeeRoles);
  const notes = [showsRoles && t.roles.cupid.loversSeeRoles];
  return <Turn {...props} label={t.werewolf.news.next} decision={{}} notes={notes} />;
}

export function TargetsForm(props: FormProps) {
  const { call, mayPass, mayInfect } = props.offer;
  const { desk, nameOf, plays, hasJustCorrected, onACall } = useConsole();
  // A burial is made with open eyes, so it looks the same whether or not the servant can step in.
  const { targets, count } = call === "bury"
    ? { targets: desk.board!.unburied, count: 1 }
    : props.offer;
  const newWolves = call === "hunt" ? turnedSinceLastHunt(plays, props.offer) : [];
  const selection = selectionIn(useDraft<number[]>("targets", []), targets, count);
  const { selected } = selection;
  const infect = useDraft("infect", false);
  const text = t.master.choice;

  const size = selected.length;
  const isComplete = size === 0 ? mayPass : size === (count ?? size);
  const confirm = size === 0 ? text.nobody : text.confirm(selected.map(nameOf));
  const decision = { targets: selected.map((player) => ({ player, infect: infect.value })) };
  return (
    <Turn
      {...props}
      label={isComplete ? confirm : text.pick(count ?? 1)}
      decision={isComplete ? decision : undefined}
      green={<ConsoleTable picking={selection} />}
      notes={[
        props.offer.ownRole !== null && size > 0 && !hasJustCorrected &&
        t.master.own.applyYourself,
        newWolves.length > 0 && nightWords(onACall).newWolves(newWolves.map(nameOf)),
      ]}
    >
      {mayInfect && (
        <Switch
          label={t.roles["vile-father-of-wolves"].infect}
          hint={t.roles["vile-father-of-wolves"].infectHint}
          value={infect.value}
          onChange={(value) => infect.value = value}
        />
      )}
    </Turn>
  );
}

/** Without a phone, they have to be told to wake with the pack. */
function turnedSinceLastHunt(plays: Play[], { actors }: Offer) {
  const outcomes = plays.map(({ outcome }) => outcome);
  const since = outcomes.slice(outcomes.map(({ call }) => call).lastIndexOf("hunt") + 1);
  return actors.filter((wolf) => since.some(({ turned }) => turned.includes(wolf)));
}

export function PotionsForm(props: FormProps) {
  const { victims, healable, targets } = props.offer;
  const { options, nameOf } = useConsole();
  const given = useDraft<Partial<Record<"heal" | "poison", number>>>("potions", {});
  const healed = healable.find((player) => player === given.value.heal) ?? null;
  const poisoned = targets.find((player) => player === given.value.poison) ?? null;
  const text = t.roles.witch;

  /** Each tap on a player gives them the next of the potions that they can have, and then none. */
  function tap(player: number) {
    const heal = healed ?? undefined, poison = poisoned ?? undefined;
    if (player === healed) {
      given.value = { poison: poison ?? targets.find((target) => target === player) };
    } else if (player === poisoned) given.value = { heal };
    else if (healable.includes(player) && (healed === null || !targets.includes(player))) {
      given.value = { heal: player, poison };
    } else given.value = { heal, poison: player };
  }

  const picking = {
    targets: [...healable, ...targets],
    selected: [healed ?? -1, poisoned ?? -1],
    tap,
  };
  const notes = {
    [healed ?? -1]: wordsFor("mark:drank-life-potion"),
    [poisoned ?? -1]: wordsFor("mark:drank-death-potion"),
  };
  const tell = options.witchSeesVictims === false ? text.hideVictims : text.showVictims;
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
      green={<ConsoleTable picking={picking} marks={{ notes }} />}
      notes={[
        victims.length > 0 ? tell(victims.map(nameOf)) : text.noVictim,
        victims.length > 0 && healable.length === 0 && text.healingPotion(false),
        targets.length === 0 && text.deathPotion(false),
      ]}
    >
      <Aside
        isSecret={false}
        lines={[healable.length > 0 && text.healHint, targets.length > 0 && text.poison]}
      />
    </Turn>
  );
}

export function CardForm(props: FormProps) {
  const { cards, mayPass } = props.offer;
  const { desk } = useConsole();
  const selection = selectionIn(useDraft<number[]>("card", []), cards);
  const [selected = null] = selection.selected;
  const roleOf = (card: number) => desk.board!.cards[card]!.role;
  const nameOf = (card: number) => t.roles[roleOf(card)].name;
  const text = t.master.choice;
  const withoutCard = mayPass ? text.noCard : text.pickOne;
  return (
    <Turn
      {...props}
      label={selected === null ? withoutCard : text.confirm([nameOf(selected)])}
      decision={selected !== null || mayPass ? { card: selected } : undefined}
    >
      <Choices label={text.pickOne} picking={selection} pictureOf={roleOf} nameOf={nameOf} />
    </Turn>
  );
}

export function SideForm(props: FormProps) {
  const sides = Object.keys(PLAIN_ROLES) as Side[];
  const selection = selectionIn(useDraft<number[]>("side", []), [...sides.keys()]);
  const side = sides[selection.selected[0] ?? -1];
  return (
    <Turn
      {...props}
      label={side ? t.werewolf.news.next : t.master.choice.pickOne}
      decision={side && { side }}
    >
      <Choices
        label={t.master.choice.pickOne}
        picking={selection}
        pictureOf={(at) => PLAIN_ROLES[sides[at]!]}
        nameOf={(at) => t.werewolf.sides[sides[at]!]}
      />
    </Turn>
  );
}
