/// <reference lib="deno.ns" />
import {
  LETTERS_A_SECOND,
  type Premise,
  scriptOf,
} from "../src/games/werewolf/timed/introduction/script.ts";
import { messages as de } from "../src/games/werewolf/messages/de/index.ts";
import { messages as en } from "../src/games/werewolf/messages/en/index.ts";
import { messages as fr } from "../src/games/werewolf/messages/fr/index.ts";

/** As long as the server makes it. */
const SECONDS = 45;

const ROLES = Object.keys(en.roles);
const castOf = (roles: string[]) => Object.fromEntries(roles.map((role) => [role, 1]));

/** From a secret cast and a single role up to all thirty. */
const CASTS = [
  null,
  ...ROLES.map((role) => castOf([role])),
  ...ROLES.map((_, last) => castOf(ROLES.slice(0, last + 1))),
];

const premiseOf = (cast: Premise["cast"], wolves = 2, rules = true): Premise => ({
  cast,
  wolves: cast && wolves,
  onACall: rules,
  hasHunch: rules,
  wolvesWinAtParity: rules,
});

for (const [code, messages] of Object.entries({ en, de, fr })) {
  Deno.test(`the introduction can be spoken in ${SECONDS} seconds with any cast: ${code}`, () => {
    const premises = CASTS.flatMap((cast) => [premiseOf(cast, 1), premiseOf(cast, 39, false)]);
    for (const slides of premises.map((premise) => scriptOf(premise, messages))) {
      const length = slides.reduce((sum, { seconds }) => sum + seconds, 0);
      if (length !== SECONDS) throw new Error(`It lasts ${length} seconds.`);
      const rushed = slides.find(({ text, seconds }) => text.length > seconds * LETTERS_A_SECOND);
      if (rushed) throw new Error(`Too long for ${rushed.seconds} seconds: ${rushed.text}`);
    }
  });

  Deno.test(`the introduction explains each role of a first game: ${code}`, () => {
    const { roles } = messages;
    for (const other of ["witch", "hunter"] as const) {
      const premise = premiseOf(castOf(["werewolf", "seer", other, "villager"]));
      const told = scriptOf(premise, messages).map(({ text }) => text).join(" ");
      if (!told.includes(roles.seer.power) || !told.includes(roles[other].power)) {
        throw new Error(told);
      }
    }
  });
}
