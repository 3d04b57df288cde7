import { list } from "../../../../messages/fr/grammar.ts";
import { actingDuringHunt } from "../roleTables.ts";
import type { unmoderatedSetup as english } from "../en/unmoderatedSetup.ts";
import { hollowSetup } from "./hollowSetup.ts";
import { roles } from "./roles/index.ts";

export const unmoderatedSetup: typeof english = {
  place: "Où joue-t-on ?",
  sameRoom: {
    label: "Même pièce",
    hint: "Pas de chat pour les loups ni les amoureux : écrire les trahirait.",
  },
  onACall: { label: "À distance", hint: "Les loups et les amoureux ont leur chat privé." },
  beatSeconds: "Temps par étape de la nuit",
  discussionSeconds: "Temps de débat",
  openBallots: { label: "Vote public", hint: "Sinon, on ne sait pas qui a désigné qui." },
  deadSeeRoles: {
    label: "Les morts voient tous les rôles",
    hint: "Plutôt à distance : un voisin pourrait lire leur écran.",
  },

  estimating: "Des robots testent cette composition…",
  noEstimate: "Pas d’estimation pour l’instant. Tu peux quand même jouer avec ces rôles.",
  leans: {
    village: "Avantage au village",
    even: "Partie équilibrée",
    wolves: "Avantage aux loups",
    others: "Avantage aux solitaires",
  },
  shares: (village, wolves, others) =>
    `Village ${village} % · Loups ${wolves} %${others ? ` · Autres ${others} %` : ""}`,
  estimatedFrom: (games) => `Estimation sur ${games} parties entre robots.`,

  howToPlay: [
    hollowSetup.howToPlay[0]!,
    {
      title: "La nuit, tout le monde joue",
      text:
        "Personne ne ferme les yeux. La nuit tient en quelques étapes, et à chacune, tous les " +
        "vivants font un choix. Regarde sous ta carte pour savoir à quoi sert le tien. Sans pouvoir " +
        "à utiliser, tu désignes un suspect, juste pour couvrir les autres.",
    },
    {
      title: "Le jour",
      text: "Le village découvre les victimes, puis débat. Le vote s’ouvre quand la majorité le " +
        "demande, ou à la fin du chrono. Tu peux changer d’avis jusqu’à sa clôture.",
    },
    {
      title: "Si le temps est écoulé",
      text: "La partie continue. Sans réponse, pas de pouvoir ni de vote. " +
        "Si personne ne répond pendant un tour entier, la partie se met en pause.",
    },
  ],
  beatsTitle: "Les étapes d’une nuit",
  beatsHint:
    "Une nuit compte les étapes dont ses rôles pourraient avoir besoin : elles ne trahissent rien.",
  beats: [
    { title: "Les cartes", text: "Le voleur et le comédien choisissent une carte en réserve." },
    { title: "Les camps", text: "Le chien-loup choisit son camp." },
    {
      title: "Le couple",
      text:
        "La nuit où Cupidon choisit les amoureux, la voyante et le renard agissent en même temps.",
    },
    {
      title: "La chasse",
      text: `Les loups choisissent une victime, pendant que ${list(actingDuringHunt(roles))} ` +
        "agissent. Les autres nuits, la voyante et le renard aussi.",
    },
    { title: "Après la chasse", text: "Un loup qui a un second pouvoir s’en sert." },
    {
      title: "Les potions",
      text: "La sorcière sauve ou empoisonne, et le joueur de flûte charme.",
    },
    { title: "Les résultats", text: "Tout le monde ouvre une carte. La plupart sont vides." },
  ],
  onlineFormsTitle: "Ce qui change sans table",
  onlineForms: [
    {
      title: "La petite fille espionne",
      text:
        "Elle se choisit elle-même pour espionner, et entrevoit deux personnes, dont un loup. " +
        "Une fois sur trois, la meute découvre qui elle est.",
    },
    {
      title: "Le signe du juge",
      text: "Il le fait de jour, en secret, sur son téléphone. Un autre vote suivra le prochain.",
    },
    { title: "Amoureux, frères et sœurs", text: "Ils trouvent le nom des leurs sous leur carte." },
    { title: "Le grognement de l’ours", text: "Il est annoncé à tout le monde à l’aube." },
    {
      title: "Une meute divisée",
      text: "Les loups voient les choix des autres sous leur carte. La majorité l’emporte, " +
        "et le sort tranche les égalités.",
    },
    { title: "Égalité à l’élection", text: "Il y a un second tour, puis le sort décide." },
    {
      title: "Le moment de la servante",
      text: "Avant que les morts soient révélés, tout le monde en choisit un, ou personne. " +
        "Seul le choix de la servante compte : elle reprend ce rôle.",
    },
    {
      title: "L’infection",
      text:
        "Après la chasse, l’infect père des loups voit la victime, et la choisit pour l’infecter.",
    },
    {
      title: "Les cartes du voleur et du comédien",
      text:
        "Tout le monde choisit une lettre. Seul le voleur ou le comédien voit la carte qu’elle cache.",
    },
    {
      title: "Une sorcière qui ne voit pas les victimes",
      text: "Elle devine qui sauver, et garde sa potion si elle se trompe.",
    },
  ],
};
