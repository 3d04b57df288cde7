import { signal } from "@preact/signals";
import { remembered } from "../storage.ts";

// Remembered, so that a reload in front of an audience does not give the code away.
const saved = remembered("hides-code");

export const isCodeHidden = signal(saved.get() !== null);

export function toggleCode() {
  isCodeHidden.value = !isCodeHidden.value;
  saved.set(isCodeHidden.value ? "yes" : null);
}
