/// <reference lib="deno.ns" />
import { type Premise, scriptOf } from "../src/games/werewolf/timed/introduction/script.ts";
import { messages as de } from "../src/games/werewolf/messages/de/index.ts";
import { messages as en } from "../src/games/werewolf/messages/en/index.ts";
import { messages as fr } from "../src/games/werewolf/messages/fr/index.ts";
import type { Role } from "../src/protocol.gen.ts";

const ROLES = Object.keys(en.roles) as Role[];
const PREMISE: Premise = {
  roles: ROLES,
  wolves: 2,
  night: "together",
  onACall: false,
  hasHunch: true,
  wolvesWinAtParity: false,
};

for (const [code, messages] of Object.entries({ en, de, fr })) {
  const told = (changes: Partial<Premise>) =>
    scriptOf({ ...PREMISE, ...changes }, messages).map(({ text }) => text);

  Deno.test(`the introduction explains every role in the cast, and no other: ${code}`, () => {
    for (const roles of [ROLES, ...ROLES.map((role) => [role]), null]) {
      const pages = scriptOf({ ...PREMISE, roles }, messages);
      const explained = ROLES.filter((role) =>
        pages.some(({ topic, text }) => topic === role && text === messages.roles[role].power)
      );
      if (explained.join() !== (roles ?? []).join()) throw new Error(`${roles}: ${explained}`);
    }
  });

  Deno.test(`the introduction says how a loner wins: ${code}`, () => {
    if (!told({ roles: ["angel"] }).includes(messages.roles.angel.goal)) throw new Error();
  });

  Deno.test(`a night with closed eyes has no bets: ${code}`, () => {
    if (told({ night: "called" }).includes(messages.introduction.betsAndHunch)) throw new Error();
  });
}
