/// <reference lib="deno.ns" />
import { messages as de } from "../src/games/werewolf/tv/messages/de/index.ts";
import { messages as en } from "../src/games/werewolf/tv/messages/en/index.ts";
import { messages as fr } from "../src/games/werewolf/tv/messages/fr/index.ts";

const LETTERS_A_SECOND = 15;

function fits(seconds: number, ...lines: string[]) {
  const text = lines.join(" ");
  if (text.length > seconds * LETTERS_A_SECOND) throw new Error(`Over ${seconds} s: ${text}`);
}

// The quickest call has 11 s, or 22 s for the wolves. The warning comes 6 s before its end.
for (const [code, { calling }] of Object.entries({ en, de, fr })) {
  Deno.test(`every wording in ${code} fits the quickest call`, () => {
    for (const [who, role] of Object.entries(calling.roles)) {
      for (const wake of calling.wake) {
        if (who !== "werewolves") fits(5, wake(role), role.task);
        else for (const peek of calling.littleGirl) fits(16, wake(role), role.task, peek);
      }
      for (const sleep of calling.sleep) fits(2.5, sleep(role));
    }
    for (const line of [calling.fiveSeconds, calling.everybodyLooks, calling.closeEyes].flat()) {
      fits(2.5, line);
    }
  });
}
