import { t } from "../../messages/index.ts";
import { toast } from "../../ui/Toast.tsx";

export async function copyLink(element: HTMLElement) {
  toast(await copyTextOf(element) ? t.lobby.copied : t.lobby.copyByHand);
}

/** Copies the text of an element, and says whether that worked. It stays selected if not. */
async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // Plain HTTP has no navigator.clipboard.
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}
