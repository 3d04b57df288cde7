import type { Role, TimedSettings } from "../../../../protocol.gen.ts";
import { remembered } from "../../../../storage.ts";
import { Segments, Select } from "../../../../ui/fields.tsx";
import { t } from "./messages/index.ts";

type BotKind = TimedSettings["bots"];
export type SoloChoices = Pick<TimedSettings, "soloRole" | "bots">;

const BOT_KINDS: BotKind[] = ["quiet", "casual", "talking"];

const lastRole = remembered("solo.role"), lastBots = remembered("solo.bots");

const everyRole = () => Object.keys(t.roles) as Role[];

export const lastSoloChoices = (): SoloChoices => ({
  soloRole: everyRole().find((role) => role === lastRole.get()) ?? null,
  bots: BOT_KINDS.find((kind) => kind === lastBots.get()) ?? "talking",
});

interface BotStrengthProps {
  value: BotKind;
  disabled?: boolean;
  onChange(kind: BotKind): void;
}

export function BotStrength({ value, disabled, onChange }: BotStrengthProps) {
  const { title, kinds } = t.botChoices;
  return (
    <section class="stack">
      <strong>{title}</strong>
      {disabled ? <strong class="centred">{kinds[value].label}</strong> : (
        <Segments
          label={title}
          value={value}
          options={BOT_KINDS}
          describe={(kind) => kinds[kind].label}
          onChange={onChange}
        />
      )}
      <p class="note centred">{kinds[value].hint}</p>
    </section>
  );
}

interface SoloFieldsProps {
  value: SoloChoices;
  /** Without it, every role is on offer. */
  offers?(role: Role): boolean;
  onChange(changes: Partial<SoloChoices>): void;
}

/** The two choices of somebody who plays alone. This browser remembers them. */
export function SoloFields({ value, offers = () => true, onChange }: SoloFieldsProps) {
  const text = t.botChoices, nameOf = (role: Role) => t.roles[role].name;
  const roles = everyRole().filter(offers).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const role = roles.find((each) => each === value.soloRole) ?? null;
  return (
    <>
      <Select
        label={text.role}
        value={role}
        options={[null, ...roles]}
        describe={(each) => each ? nameOf(each) : text.anyRole}
        onChange={(soloRole) => {
          lastRole.set(soloRole);
          onChange({ soloRole });
        }}
      />
      {role && <p class="note centred">{t.roles[role].power}</p>}
      <BotStrength
        value={value.bots}
        onChange={(bots) => {
          lastBots.set(bots);
          onChange({ bots });
        }}
      />
    </>
  );
}
