import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scanne pour entrer",
  hideCode: "Masquer le code",
  showCode: "Afficher le code",
  codeHidden: "Le code est masqué. Demande le lien à l’hôte.",
  locked: "Le salon est verrouillé.",
  open: {
    hint: "Chacun scanne cet écran pour entrer. Il ne montre aucun secret.",
    newRoom: "Ouvrir un nouveau salon",
    orByCode: "Ou affiche un salon déjà ouvert.",
  },
  firstHosts: "La première personne à entrer sera l’hôte.",
  jointWinners: (winners) => `Vous êtes ${winners} à partager la première place !`,
  noWinner: "Personne n’a marqué de point ce soir.",
  upNext: "Prochaine partie",
  scoreboard: "Scores de la soirée",
  arrived: [
    (name) => `Bienvenue, ${name} !`,
    (name) => `${name} nous rejoint.`,
    (name) => `Voici ${name}.`,
  ],
  leader: "En tête",
  reconnecting: "Reconnexion…",

  stage: "Scène",
  sound: {
    title: "Son",
    isOff: "Le son est coupé",
    here: {
      label: "Son sur cet appareil",
      hint:
        "Coupe-le si tu es à côté d’une télé ou d’une autre personne qui joue. Avec un casque, il ne passe pas dans l’appel.",
    },
    enable: "Activer le son",
    mute: "Couper le son",
    test: "Tester le son",
    music: "Musique",
    narrator: "Narrateur",
    voice: "Voix",
    sample: "Bonsoir. C’est moi qui raconte l’histoire.",
    noVoice: "Cet appareil n’a pas de voix française. L’histoire sera seulement sous-titrée.",
  },
  captions: "Sous-titres",
};
