import { plural } from "../../../../messages/fr/grammar.ts";
import type { awards as english } from "../en/awards.ts";

export const awards: typeof english = {
  title: "Palmarès",
  awarded: (award, name) => `${award} : ${name}.`,
  each: {
    oracle: {
      title: "Fantôme le plus lucide",
      why: (points) =>
        plural(points, { one: "# point depuis l’au-delà", other: "# points depuis l’au-delà" }),
    },
    detective: {
      title: "Meilleur flair",
      why: (bets) => plural(bets, { one: "# pari gagné", other: "# paris gagnés" }),
    },
    liar: { title: "Loup le plus coriace", why: (_) => "Aucun loup n’a vécu plus longtemps" },
    wronged: { title: "Erreur judiciaire", why: (votes) => `${votes} voix, sans être loup` },
    "sharp-eye": {
      title: "Œil de lynx",
      why: (votes) =>
        plural(votes, { one: "# vote contre un loup", other: "# votes contre des loups" }),
    },
    lucky: {
      title: "Bonne étoile",
      why: (times) =>
        plural(times, { one: "A survécu à # attaque", other: "A survécu à # attaques" }),
    },
    "first-out": { title: "Départ précoce", why: (_) => "Personne n’est mort plus tôt" },
    survivor: { title: "Increvable", why: (votes) => `${votes} voix, et toujours là` },
    unsuspected: { title: "Hors de soupçon", why: (_) => "Pas une seule voix contre soi" },
  },
};
