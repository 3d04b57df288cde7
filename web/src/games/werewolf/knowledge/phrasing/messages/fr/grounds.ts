import type { Grounds } from "../../lines.ts";

export const grounds: Grounds = {
  today: "aujourd’hui",
  onDay: (turn) => `le jour ${turn}`,
  plain: {
    "confessed": (
      { name, when, When },
    ) => [
      `${When}, ${name} a avoué être un loup.`,
      `${When}, ${name} nous a dit être un loup.`,
      `Nous avons tous entendu son aveu ${when}.`,
    ],
    "changed-claim": (
      { name, When, identity },
    ) => [
      `${When}, ${name} était ${identity}, et maintenant autre chose.`,
      `${name} disait être ${identity}, puis a changé d’histoire.`,
      `D’abord ${identity}, puis un autre rôle ? L’un est faux.`,
    ],
    "two-reports": (
      { name, turn },
    ) => [
      `${name} a donné plusieurs versions de la nuit ${turn}.`,
      `Personne n’a plusieurs résultats la nuit ${turn}.`,
      `Ces récits de la nuit ${turn} ne peuvent pas tous être vrais.`,
    ],
    "false-claim": (
      { name, other, identity },
    ) => [
      `${name} ne peut pas être ${identity}. C’était ${other}.`,
      `La carte l’a montré : ${other} était ${identity}.`,
      `${other} était ${identity}, donc ce rôle est faux.`,
    ],
    "none-left": (
      { name, identity },
    ) => [
      "Il ne reste aucune carte pour que ce soit vrai.",
      `Comptez les cartes : ${name} ne peut pas être ${identity}.`,
      "Toutes les cartes de ce rôle sont retournées.",
    ],
    "false-report": (
      { name, other, turn },
    ) => [
      `Le témoignage sur ${other} contredit la carte.`,
      `${name} avait tout faux sur ${other} la nuit ${turn}.`,
      `On a vu ce qu’était ${other} : le témoignage était faux.`,
    ],
    "named-wolf": (
      { other, turn },
    ) => [
      `${other} y a trouvé un loup la nuit ${turn}.`,
      `Pour la nuit ${turn}, ${other} annonce un loup.`,
      `Rappelez-vous ce qu’a dit ${other} de la nuit ${turn}.`,
    ],
    "rival-claim": (
      { name, other, identity },
    ) => [
      `${other} dit aussi être ${identity}.`,
      `${name} et ${other} ne peuvent pas être ${identity} à la fois.`,
      `Pour moi, c’est ${other} qui est ${identity}.`,
    ],
    "backed-wolf": (
      { name, other, turn },
    ) => [
      `Le jour ${turn}, ${name} a défendu ${other}, un loup.`,
      `Le jour ${turn}, ${name} se fiait à ${other}, qui était un loup.`,
      `Qui a soutenu le loup ${other} le jour ${turn} ?`,
    ],
    "spared-wolf": (
      { name, other, turn },
    ) => [
      `Le jour ${turn}, ${name} n’a pas voté contre le loup ${other}.`,
      `On a eu ${other} le jour ${turn}, et sans ${name}.`,
      `Son vote du jour ${turn} épargnait ${other}, un loup.`,
    ],
    "voted-out-innocent": (
      { name, other, turn },
    ) => [
      `Le jour ${turn}, ${name} a éliminé ${other}, qui n’était pas un loup.`,
      `Le jour ${turn}, ${name} a aidé à éliminer ${other} à tort.`,
      `Son vote du jour ${turn} a frappé ${other}, à tort.`,
    ],
    "victim-accused": (
      { name, other, turn },
    ) => [
      `${other} a accusé ${name} le jour ${turn}, et n’a pas passé la nuit.`,
      `Le jour ${turn}, ${other} a désigné ${name}. À l’aube, plus personne.`,
      `Accuser ${name} le jour ${turn} n’a pas porté chance à ${other}.`,
    ],
    "broke-word": (
      { name, other, turn },
    ) => [
      `Le jour ${turn}, ${name} a désigné ${other}, puis voté autrement.`,
      `${name} promettait de voter contre ${other} le jour ${turn}, et non.`,
      `Où est passé son vote contre ${other} le jour ${turn} ?`,
    ],
    "voted-against-me": (
      { name, turn },
    ) => [
      `${name} a voté contre moi le jour ${turn}.`,
      `Je n’oublie pas son vote contre moi le jour ${turn}.`,
      `Le jour ${turn}, ${name} voulait m’éliminer.`,
    ],
    "accused-me": (
      { name, when, When },
    ) => [
      `${name} a porté une accusation contre moi ${when}.`,
      `${When}, ${name} me visait, et je ne suis pas un loup.`,
      `M’attaquer ${when}, c’est bien d’un loup.`,
    ],
    "declined": (
      { name, when, When },
    ) => [
      `${name} a refusé de dire son rôle ${when}.`,
      `${When}, ${name} ne nous a donné aucun rôle.`,
      `Pourquoi cacher son rôle ${when} ?`,
    ],
    "groundless": (
      { name, other, when, When },
    ) => [
      `${When}, ${name} a accusé ${other} sans preuve.`,
      `${name} a visé ${other} ${when}, sur une simple impression.`,
      `Son attaque contre ${other} ${when} ne reposait sur rien.`,
    ],
    "silent": (
      { name },
    ) => [
      `${name} n’a pas encore dit un mot.`,
      `${name} se tait depuis le début.`,
      "Tout ce silence m’inquiète.",
    ],
    "cleared": (
      { name, other, turn },
    ) => [
      `${other} a disculpé ${name} la nuit ${turn}.`,
      `C’est ce que dit ${other} pour la nuit ${turn}.`,
      `Depuis la nuit ${turn}, ${other} répond pour ${name}.`,
    ],
    "sole-claim": (
      { name, identity },
    ) => [
      `Personne d’autre ne dit être ${identity}.`,
      `${name} dit être ${identity}, et personne ne conteste.`,
      `À part ${name}, nul ne dit être ${identity}.`,
    ],
    "voted-for-wolf": (
      { name, other, turn },
    ) => [
      `Le jour ${turn}, ${name} a voté contre le loup ${other}.`,
      `Le jour ${turn}, ${name} visait ${other}, qui était un loup.`,
      `Son vote contre ${other} le jour ${turn} visait un loup.`,
    ],
    "wolf-voted-against": (
      { name, other, turn },
    ) => [
      `Le loup ${other} a voté contre ${name} le jour ${turn}.`,
      `Le jour ${turn}, ${other} visait ${name}, et ${other} était un loup.`,
      `${other}, un loup, a attaqué ${name} le jour ${turn}.`,
    ],
  },
  firstHand: {
    "named-wolf": (
      { turn },
    ) => [
      `J’y ai moi-même trouvé un loup la nuit ${turn}.`,
      `Je sais ce que j’ai trouvé la nuit ${turn}.`,
      `Vous avez entendu mon récit de la nuit ${turn}.`,
    ],
    "rival-claim": (
      { name, identity },
    ) => [
      `Je suis ${identity}, donc ${name} ment.`,
      `${name} ne peut pas être ${identity}, puisque c’est moi.`,
      `${name} m’a volé mon rôle.`,
    ],
    "cleared": (
      { turn },
    ) => [
      `Je le sais depuis la nuit ${turn}.`,
      `Vous avez entendu mon récit de la nuit ${turn}.`,
      `Je l’ai appris moi-même la nuit ${turn}.`,
    ],
  },
  defence: {
    "cleared": (
      { other, turn },
    ) => [
      `${other} a prouvé mon innocence la nuit ${turn}.`,
      `Interroge ${other} sur la nuit ${turn}.`,
      `Ce que dit ${other} de la nuit ${turn} m’innocente.`,
    ],
    "sole-claim": (
      { identity },
    ) => [
      `Personne d’autre ne dit être ${identity}.`,
      `Je suis ${identity}, et personne ne le conteste.`,
      `Qui d’autre serait ${identity}, alors ?`,
    ],
    "voted-for-wolf": (
      { other, turn },
    ) => [
      `J’ai voté contre le loup ${other} le jour ${turn}.`,
      `Le jour ${turn}, je visais ${other}, un loup.`,
      `Un loup aurait-il voté contre ${other} le jour ${turn} ?`,
    ],
    "wolf-voted-against": (
      { other, turn },
    ) => [
      `Le loup ${other} a voté contre moi le jour ${turn}.`,
      `Le jour ${turn}, ${other} me visait, et ${other} était un loup.`,
      `Pourquoi le loup ${other} me visait-il le jour ${turn} ?`,
    ],
  },
};
