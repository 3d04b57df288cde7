import type { GameName } from "../../protocol.gen.ts";
import { type SettingsOf, useGame } from "../../room/useGame.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { t } from "./messages/index.ts";

/** Builds the fields of a game's house rules, each bound to the setting that it names. */
export function useHouseRules<Name extends GameName>(editable: boolean) {
  type Settings = SettingsOf<Name>;
  const { settings, change, online } = useGame<Name>();
  const disabled = !online || !editable;
  const bind = <Value,>(name: keyof Settings) => ({
    value: settings[name] as Value,
    disabled,
    onChange: (value: Value) => change(() => ({ [name]: value } as Partial<Settings>)),
  });
  return {
    settings,
    change,
    disabled,
    toggle: (name: keyof Settings & string, text: { label: string; hint: string }) => (
      <Switch key={name} {...text} {...bind<boolean>(name)} />
    ),
    number(
      name: keyof Settings,
      label: string,
      usual: number[],
      describe: (n: number) => string = String,
    ) {
      const options = including(usual, settings[name] as number);
      return <Select label={label} options={options} describe={describe} {...bind<number>(name)} />;
    },
    /** Seconds, or no limit. */
    timer(name: keyof Settings, label: string, usual: number[]) {
      const field = bind<number | null>(name);
      const options = [...including(usual, field.value), null];
      return <Select label={label} options={options} describe={timeLimit} {...field} />;
    },
  };
}

function timeLimit(seconds: number | null) {
  return seconds === null ? t.parts.noLimit : t.shell.duration(seconds);
}

/** A room made over another protocol can have a value that the page does not offer. */
export function including(usual: number[], current: number | null) {
  return [...new Set(current === null ? usual : [...usual, current])].sort((a, b) => a - b);
}
