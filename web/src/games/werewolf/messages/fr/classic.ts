import type { classic as english } from "../en/classic.ts";
import { sections } from "../../../../messages/fr/grammar.ts";

export const classic: typeof english = {
  rules: sections({
    "Le principe":
      "Des loups-garous se cachent au village. Le village gagne quand le dernier loup est " +
      "mort. Les loups gagnent dès qu’ils sont aussi nombreux que les autres.",
    "Les règles classiques":
      "Si les loups ne sont pas d’accord, personne n’est attaqué. Si la sorcière sauve quelqu’un, le village l’apprend au matin. Si le vote donne une égalité, personne n’est éliminé.",
  }),
  packRule: "La majorité décide. À égalité, pas d’attaque.",
  tie: "En cas d’égalité, personne n’est éliminé.",
  callHint: "Les loups ont leur chat privé, et la nuit dure plus longtemps.",
  switches: {
    waitForHunter: {
      label: "Attendre le chasseur",
      hint: "S’il meurt, il tire avant qu’un camp puisse gagner.",
    },
    confirmRoles: {
      label: "Les cartes d’abord",
      hint: "La nuit tombe quand tout le monde a vu son rôle.",
    },
    mayAbstain: { label: "Vote blanc autorisé", hint: "On peut ne désigner personne." },
    majorityOpensVote: {
      label: "La majorité lance le vote",
      hint: "Sinon, n’importe qui peut le lancer.",
    },
    deadChat: { label: "Chat des fantômes", hint: "Les morts peuvent s’écrire." },
    publicDayChat: {
      label: "Tout le monde lit le chat du village",
      hint: "Les morts et les spectateurs peuvent aussi le lire.",
    },
    secretCauses: { label: "Morts mystérieuses", hint: "Loups ou poison ? On ne le dit pas." },
  },
};
