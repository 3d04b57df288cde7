import { plural } from "../../../../../../messages/fr/grammar.ts";
import type { saying as english } from "../en/saying.ts";

export const saying: typeof english = {
  mayLie: "Tout le monde voit ce que tu dis, et tu as le droit de mentir.",
  left: (count) =>
    `Tu peux encore dire ${plural(count, { one: "# chose", other: "# choses" })} aujourd’hui.`,
  kinds: {
    claim: "Je suis…",
    report: "La nuit, j’ai…",
    suspect: "Je soupçonne…",
    trust: "Je fais confiance à…",
    vote: "Je vote contre…",
    ask: "Demander un rôle",
    decline: "Refuser de répondre",
  },
  pickRole: "Choisis un rôle",
  pickFinding: "Qu’as-tu trouvé ?",
  wolf: "Un loup",
  noWolf: "Pas de loup",
  what: "Quoi",
  when: "Quand",
  why: "Pourquoi",
  noReason: "Sans donner de raison",
  send: "Le dire",
  says: {
    claim: (identity) => `Je suis ${identity}.`,
    suspect: (name) => `Je soupçonne ${name}.`,
    trust: (name) => `Je fais confiance à ${name}.`,
    vote: (name) => `Je vais voter contre ${name}.`,
    ask: (name) => `${name}, quel est ton rôle ?`,
    askSuspect: (name) => `${name}, qui soupçonnes-tu ?`,
    decline: "Je préfère garder mon rôle pour moi.",
  },
  reasons: {
    "hunch": "Simple intuition.",
    "named-wolf": "Un témoignage l’accuse.",
    "rival-claim": "Quelqu’un d’autre annonce ce rôle.",
    "false-claim": "Le rôle annoncé est impossible.",
    "voted-out-innocent": "Son vote a éliminé un innocent.",
    "spared-wolf": "Son vote a épargné le loup.",
    "accused-me": "Cette personne m’accuse.",
    "cleared": "Un témoignage l’innocente.",
    "sole-claim": "Personne d’autre n’annonce ce rôle.",
    "voted-for-wolf": "Son vote visait un loup.",
  },
};
