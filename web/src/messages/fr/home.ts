import type { home as english } from "../en/home.ts";
import { list, plural } from "./grammar.ts";

export const home: typeof english = {
  tagline: "Des jeux de soirée entre amis, téléphone en main.",
  code: "Code du salon",
  codeHint: "Il est affiché sur l’écran de l’hôte.",
  join: "Rejoindre une partie",
  host: "Créer une partie",
  alone: "Jouer en solo",
  hostIntro: "Tu auras un QR code à faire scanner à tes amis.",
  useAsTv: "Utiliser cet écran comme télé",
  showRoom: "Afficher le salon",
  backTo: (code) => `Retour au salon ${code}`,
  game: "Jeu",
  waysToPlay: "Façons de jouer",
  name: "Ton nom",
  create: "Ouvrir le salon",
  invited: "Bienvenue !",
  invitedBy: (host) => `${host} t’a gardé une place`,
  alreadyHere: (count) =>
    count === 0
      ? "Il n’y a encore personne."
      : plural(count, { one: "# personne est déjà là.", other: "# personnes sont déjà là." }),
  late: "Une partie est en cours. Tu peux la regarder et jouer à la suivante.",
  takeSeat: "Entrer dans le salon",
  plainNames: "Ici, écris ton nom sans accent ni espace : seulement A à Z, des chiffres et _.",
  openRooms: "Salons ouverts",
  online: (players) => `${players} en ligne`,

  pastGames: "Anciennes parties",
  noPastGames: "Les parties que tu joues ou que tu mènes seront gardées ici.",
  whoPlayed: "Qui a joué",
  calledOff: "Partie arrêtée",
  wonBy: (names) => names.length ? `Victoire pour ${list(names)}` : "Personne n’a gagné",
  playedAt: (date) => date.toLocaleString("fr-FR", { dateStyle: "medium", timeStyle: "short" }),

  myRooms: "Mes salons",
  hostedBy: (host) => `Hôte : ${host}`,
  showMore: "Voir plus",
  hideRoom: (room) => `Retirer ${room} de ma liste`,
  hideRoomHint: (code) => `Le salon et tes scores restent. Son code est ${code}.`,
  hide: "Retirer",
  lastSetup: "Comme la dernière fois",
  lastSetupHint: "Rôles, règles maison et paquets.",
  keepDays: (days: number) =>
    plural(days, {
      one:
        "Sur ce serveur, un salon inutilisé pendant un jour est supprimé, avec ses scores et ses parties.",
      other:
        "Sur ce serveur, un salon inutilisé pendant # jours est supprimé, avec ses scores et ses parties.",
    }) + " Il est gardé si l’un de ses joueurs a un compte.",
  notice: "À propos de ce serveur",
  hostingPassword: "Mot de passe des hôtes",
};
