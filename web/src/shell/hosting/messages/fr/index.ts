import type { messages as english } from "../en/index.ts";

export const messages: typeof english = {
  soundCheck: {
    title: "Test du son",
    choose:
      "La nuit, tout le monde ferme les yeux et un appareil appelle les rôles. Touche « Activer le son » sur une télé ou un ordinateur, ou laisse ce téléphone raconter.",
    onTheTv: "La télé raconte. Touche « Tester le son » sur la télé pour entendre un extrait.",
    onThisPhone: "Ce téléphone raconte. Monte le son et garde cette page ouverte toute la nuit.",
    sample: "Écouter un extrait",
    question: "Tout le monde a entendu ?",
    yes: "Oui, lancer la partie",
    noVoice:
      "De la musique, mais pas de voix ? Installe une voix française dans les réglages de l’appareil, ou mets-le en sourdine et laisse un autre raconter. Tu peux aussi désactiver « Yeux fermés la nuit ».",
    without: "Lancer sans narrateur",
  },
};
