import { list } from "../../../../messages/fr/grammar.ts";
import type { introduction as english } from "../en/introduction.ts";

export const introduction: typeof english = {
  setting: { label: "Introduction", hint: "Explique le jeu en 45 secondes avant de commencer." },
  progress: (slide, slides) => `Comment jouer · ${slide} sur ${slides}`,
  skip: "Passer l’introduction",
  cardComesNext: "Tu recevras ta carte juste après.",
  titles: {
    story: "Bienvenue au village",
    wolves: "Les loups",
    roles: "Qui d’autre est là",
    night: "La nuit",
    day: "Le jour",
    winning: "Qui gagne",
  },
  story: "Des loups-garous se cachent au village. Ta carte secrète dit qui tu es.",
  wolves: (count) =>
    count === 1
      ? "Il y a un loup-garou parmi vous."
      : `Il y a ${count} loups-garous parmi vous. Ils se connaissent.`,
  secretWolves: "Le nombre de loups-garous est secret.",
  roleNames: (names) => `${list(names)}. Ta carte dit ce que tu peux faire, et comment gagner.`,
  roleCount: (count) =>
    `Il y a ${count} rôles spéciaux. Ta carte dit ce que tu peux faire, et comment gagner.`,
  secretRoles:
    "Les rôles en jeu sont secrets. Ta carte dit ce que tu peux faire, et comment gagner.",
  onlyVillagers:
    "Tous les autres sont des villageois. Ils n’ont pas de pouvoir, juste leur flair et leur vote.",
  night:
    "Les loups choisissent une victime. Chacun touche la carte sur son écran, lit sa question secrète et touche un nom.",
  nightOnACall:
    "Les loups choisissent une victime. Chacun lit sa question secrète sur son écran et touche un nom.",
  bets:
    "Si tu n’as pas de pouvoir, tu paries, par exemple sur qui est loup. On compte les points à la fin.",
  betsAndHunch:
    "Sans pouvoir, tu paries, par exemple sur qui est loup. Pour finir, chacun nomme un suspect.",
  day: "Vous apprenez qui est mort, vous discutez et votez pour éliminer quelqu’un.",
  win: "Le village gagne si tous les loups sont morts. Les loups, s’il ne reste qu’eux.",
  winAtParity:
    "Le village gagne si tous les loups sont morts. Les loups, s’ils sont la moitié du village.",
};
