import type { Amend } from "../../../protocol.gen.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { NameOf } from "./entries.ts";

export type Correction = Amend["correction"];

/** What a game master has changed by hand, in a sentence. */
export function correctionOf(correction: Correction, nameOf: NameOf): string {
  const text = t.master.corrections;
  if (correction.type === "write-note") return text.note(correction.text);
  if (correction.type === "end-as-decided") return t.master.decided.done;
  const name = nameOf(correction.player);
  switch (correction.type) {
    case "swap-cards":
      return text.swap(name, nameOf(correction.other));
    case "change-role":
      return text.becomes(name, t.roles[correction.role].identity);
    case "give-own-role":
      return text.becomes(name, t.werewolf.quoted(correction.name));
    case "change-side":
      return text.becomes(name, t.werewolf.onSide[correction.side]);
    case "kill-player":
      return (correction.hasEffects ? text.kill : text.killQuietly)(name);
    case "take-out":
      return text.killQuietly(name);
    case "revive":
      return t.master.revived(name);
    case "set-mark":
      return (correction.isOn ? text.give : text.take)(name, wordsFor(`mark:${correction.mark}`));
    case "restore-power":
      return text.restore[correction.potion ?? "all"](name);
  }
}
