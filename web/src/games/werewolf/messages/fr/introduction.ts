import type { introduction as english } from "../en/introduction.ts";

export const introduction: typeof english = {
  setting: { label: "Introduction", hint: "Explique le jeu et ses rôles aux nouveaux." },
  progress: (page, pages) => `Comment jouer · ${page} sur ${pages}`,
  skip: "Passer l’introduction",
  open: "Voir l’introduction",
  back: "Retour",
  next: "Suivant",
  toMyCard: "Voir ma carte",
  skipForEveryone: "Passer pour tous",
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
  secretRoles:
    "Les rôles en jeu sont secrets. Ta carte dit ce que tu peux faire, et comment gagner.",
  calledNight:
    "Tout le monde ferme les yeux. Quand ton rôle est appelé, ouvre-les et réponds sur ton écran.",
  calledNightOnACall:
    "Les rôles sont appelés un par un. Quand c’est le tien, réponds sur ton écran.",
  night:
    "Les loups choisissent une victime. Chacun touche la carte sur son écran, lit sa question secrète et touche un nom.",
  nightOnACall:
    "Les loups choisissent une victime. Chacun lit sa question secrète sur son écran et touche un nom.",
  bets:
    "Si tu n’as pas de pouvoir, tu paries, par exemple sur qui est loup. On compte les points à la fin.",
  betsAndHunch:
    "Sans pouvoir, tu paries, par exemple sur qui est loup. Certaines nuits, chacun nomme aussi un suspect.",
  day: "Vous apprenez qui est mort, vous discutez et votez pour éliminer quelqu’un.",
  win: "Le village gagne si tous les loups sont morts. Les loups, s’il ne reste qu’eux.",
  winAtParity:
    "Le village gagne si tous les loups sont morts. Les loups, s’ils sont la moitié du village.",
};
