import type { casting as english } from "../en/casting.ts";
import { list, plural, sections } from "../../../../messages/fr/grammar.ts";

export const casting: typeof english = {
  chooseCast: "Choisir les rôles",
  secretFromHost:
    "Tu joues aussi : des rôles cachés sont donc tirés au sort. Si tu les choisis, tu en sais plus que les autres.",
  castings: {
    simple: {
      label: "Première partie",
      hint: "Idéal pour débuter : des loups, une voyante et au plus un autre rôle.",
    },
    classic: {
      label: "Règles classiques",
      hint:
        "Loups, voyante, sorcière et chasseur. Les loups gagnent dès qu’ils forment la moitié du village.",
    },
    suggested: { label: "Conseillés", hint: "Des rôles adaptés au nombre de joueurs." },
    custom: { label: "Sur mesure", hint: "De simples villageois occupent les places restantes." },
    surprise: {
      label: "Surprise",
      hint: "Des camps équilibrés, avec des rôles que vous n’avez pas eus récemment.",
    },
  },
  drawnAtTheStart: "Les rôles sont tirés au sort au début de la partie.",
  newRoles: (count) => plural(count, { one: "# nouveau rôle", other: "# nouveaux rôles" }),
  drawAgain: "Autre tirage",
  kinds: {
    werewolf: "La meute",
    villager: "Le village",
    ambiguous: "Ceux qui peuvent changer de camp",
    lonely: "Ceux qui gagnent en solo",
  },
  more: (role) => `Ajouter : ${role}`,
  fewer: (role) => `Retirer : ${role}`,
  bestFrom: (players) => `Idéal à partir de ${players} joueurs.`,
  pickRoles: "Choisir les rôles",
  clearCast: "Tout retirer",
  castIsSecret: "Les rôles en jeu sont secrets.",
  castIsSound: (players, villagers) =>
    villagers === 0 ? `Tout est prêt pour ${players} joueurs.` : plural(villagers, {
      one: `Tout est prêt pour ${players} joueurs, dont # simple villageois.`,
      other: `Tout est prêt pour ${players} joueurs, dont # simples villageois.`,
    }),
  spareCard: (number) => `Carte en réserve ${number}`,
  noCard: "Aucune",
  spareCardsNeeded: (roles) => `Cartes à mettre en réserve : ${list(roles)}.`,
  groups: "Les deux groupes",
  groupsHint: "Touche un nom pour le changer de groupe.",

  on: "Oui",
  off: "Non",
  resetRules: "Rétablir les règles de base",
  changedRules: "Règles modifiées",
  usualRules: "On joue avec les règles de base.",

  howToPlay: sections({
    "Le village a un secret":
      "Tout le monde reçoit un rôle secret. Quelques-uns sont des loups-garous, qui se " +
      "connaissent. Le village gagne quand il n’y a plus de loup, et les loups quand il ne reste " +
      "qu’eux. Les amoureux et quelques rôles solo ont leur propre façon de gagner.",
    "La nuit": "Le village s’endort. Les rôles se réveillent tour à tour pour utiliser leur " +
      "pouvoir, et les loups choisissent une victime.",
    "Le jour": "Le village découvre les victimes, discute et vote pour éliminer quelqu’un. " +
      "Une mort peut en entraîner une autre, et les morts se taisent.",
  }),
  reference: "Rôles et règles",
  nightOrder: "Qui se réveille quand",
  nightOrderHint: "Seuls les rôles en jeu sont appelés, et certains pas toutes les nuits.",
  optionDefaults: "Les règles de base du jeu complet",
};
