import { signal } from "@preact/signals";
import "./Toast.css";

const SHOWN_MS = 4000;

const text = signal<string | null>(null);
let hiding: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string) {
  text.value = message;
  clearTimeout(hiding);
  hiding = setTimeout(() => text.value = null, SHOWN_MS);
}

/** Where toasts appear. A sheet has its own, because a modal dialog covers the page's. */
export function Toast() {
  return <div class="toasts" role="status">{text.value && <p class="toast">{text.value}</p>}</div>;
}
