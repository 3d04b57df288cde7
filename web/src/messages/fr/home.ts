import type { home as english } from "../en/home.ts";
import { plural } from "./grammar.ts";

export const home: typeof english = {
  tagline: "Des jeux d’ambiance entre amis, téléphone en main.",
  code: "Code du salon",
  join: "Rejoindre une partie",
  host: "Créer une partie",
  hostIntro: "Tu auras un code QR à faire scanner à tes amis.",
  backTo: (code) => `Retour au salon ${code}`,
  game: "Jeu",
  waysToPlay: "Façons de jouer",
  name: "Ton nom",
  create: "Ouvrir le salon",
  invited: "Entre donc !",
  invitedBy: (host) => `${host} t’a gardé une place`,
  alreadyHere: (count) =>
    count === 0
      ? "Personne n’est arrivé avant toi."
      : plural(count, { one: "# personne est déjà là.", other: "# personnes sont déjà là." }),
  late: "Une partie est en cours. Tu peux la regarder et jouer à la suivante.",
  takeSeat: "Prendre place",
  plainNames: "Dans ce salon, un nom s’écrit avec A à Z, des chiffres et _, sans accent ni espace.",
  openRooms: "Salons ouverts",
  online: (players) => `${players} en ligne`,

  pastGames: "Parties passées",
  noPastGames: "Les parties que tu crées depuis ce navigateur seront gardées ici.",
  playedAt: (date) => date.toLocaleString("fr-FR", { dateStyle: "medium", timeStyle: "short" }),
};
