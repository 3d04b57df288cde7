import type { Signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Fitted } from "./Fitted.tsx";
import { hasKeyboard } from "./hasKeyboard.ts";
import "./fields.css";

interface TextFieldProps {
  label: string;
  value: Signal<string>;
  hint?: string;
  error?: string;
  maxLength?: number;
  kind: keyof typeof KEYBOARDS;
  /** Typing in it is all that the screen asks for. */
  takesFocus?: boolean;
}

const KEYBOARDS = {
  name: { autocomplete: "nickname", autocapitalize: "words" },
  title: { autocomplete: "off", autocapitalize: "sentences" },
  code: { autocomplete: "off", autocapitalize: "characters" },
  username: { autocomplete: "username", autocapitalize: "words", autocorrect: "off" },
  password: { autocomplete: "current-password", type: "password" },
  "new-password": { autocomplete: "new-password", type: "password" },
} as const;

export function TextField(
  { label, value, hint, error, maxLength, kind, takesFocus }: TextFieldProps,
) {
  const id = useId(), input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (takesFocus && hasKeyboard() && input.current?.focus()), []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        class={`input input-${kind}`}
        type="text"
        dir="auto"
        enterkeyhint="go"
        spellcheck={false}
        maxLength={maxLength}
        value={value.value}
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-remark` : undefined}
        onInput={(event) => value.value = event.currentTarget.value}
        {...KEYBOARDS[kind]}
      />
      {error && <p id={`${id}-remark`} class="field-error" role="alert">{error}</p>}
      {hint && !error && <p id={`${id}-remark`} class="note field-hint">{hint}</p>}
    </div>
  );
}

interface SettingProps<Value> {
  label: string;
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Switch(
  { label, hint, value, disabled, onChange }: SettingProps<boolean> & { hint: string },
) {
  return (
    <button
      class="row setting"
      type="button"
      role="switch"
      aria-checked={value}
      disabled={disabled}
      onClick={() => onChange(!value)}
    >
      <span class="grow">
        <strong>{label}</strong>
        <span class="note">{hint}</span>
      </span>
      <span class="switch" />
    </button>
  );
}

interface SelectProps<Value> extends SettingProps<Value> {
  options: readonly Value[];
  describe: (value: Value) => string;
}

export function Select<Value>(
  { label, value, options, describe, disabled, onChange }: SelectProps<Value>,
) {
  const id = useId();
  return (
    <div class="row setting">
      <label class="grow" for={id}>
        <Fitted>{label}</Fitted>
      </label>
      <select
        id={id}
        class="input"
        value={options.indexOf(value)}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as Value)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>{describe(option)}</option>
        ))}
      </select>
    </div>
  );
}

/** A `Select` with all of its few options in view. */
export function Segments<Value>({ label, value, options, describe, onChange }: SelectProps<Value>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {describe(option)}
        </button>
      ))}
    </div>
  );
}
