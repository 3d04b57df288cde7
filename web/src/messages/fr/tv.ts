import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scanne pour entrer",
  code: "Code du salon",
  hideCode: "Masquer le code",
  showCode: "Afficher le code",
  codeHidden: "Le code est masqué. Demande le lien à l’hôte.",
  locked: "Le salon est verrouillé.",
  upNext: "Prochaine partie",
  scoreboard: "Le classement de la soirée",
  record: (wins, games) => `Victoires : ${wins} sur ${games}`,
  arrived: (name) => `Bienvenue, ${name} !`,
  reconnecting: "Reconnexion…",

  sound: {
    enable: "Activer le son",
    mute: "Couper le son",
    test: "Tester le son",
    sample: "Bonsoir. C’est moi qui raconte l’histoire.",
    noVoice: "Cet appareil n’a pas de voix française. Le récit passe par les sous-titres.",
  },
  captions: "Sous-titres",

  werewolf: {
    deal: "Regardez vos cartes",
    dealLine: "Les cartes sont distribuées. Regardez la vôtre, sans la montrer.",
    night: "Le village dort",
    nightLine: "La nuit tombe, et le village s’endort.",
    nightHint: "Tout se passe maintenant en secret.",
    day: "Le village est réveillé",
    dayHint: "Écoutez le meneur de jeu.",
    discussLine: "Place au débat. Qui parmi vous est un loup-garou ?",
    voteLine: "C’est l’heure du vote.",
    electLine: "C’est l’heure d’élire un capitaine.",
    voted: (done, all) => `Votes : ${done} sur ${all}`,
  },

  taboo: {
    upLine: (giver, team) => `${giver} fait deviner pour les ${team}.`,
    go: "C’est parti !",
    turnOver: "Le tour est terminé.",
  },
};
