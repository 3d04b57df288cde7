import type { unmoderated as english } from "../en/unmoderated.ts";
import { list } from "../../../../messages/fr/grammar.ts";
import { task } from "./roles/phrases.ts";

export const unmoderated: typeof english = {
  when: (time, beat, beats) => `${time} · Étape ${beat} sur ${beats}`,

  night: {
    title: "Regarde, puis choisis",
    hint: "Tout le monde a une mission secrète.",
    round: (pick, picks) => `Tout le monde a une mission. Choix ${pick} sur ${picks}.`,
    done: "Réponse enregistrée",
    doneHint: "Pour la changer, choisis à nouveau.",
    refused: "Relis ta mission et choisis à nouveau.",
    peek: "Voir ma mission",
    tiles: "Choix",
    nobody: "Per\u00ADsonne",
    letter: (index) => String.fromCharCode("A".charCodeAt(0) + index),
    select: "Touche une case",
    confirm: "Confirmer",
    waiting: "On attend le village",
  },

  cover: {
    label: "Ta mission secrète",
    decoys: {
      suspect: task(
        "Qui soupçonnes-tu ?",
        "Qui a une tête de loup ? Ton choix est secret et sans conséquence.",
      ),
      letter: task(
        "Ta lettre fétiche",
        "Ça ne change rien, mais ça couvre ceux qui choisissent vraiment.",
      ),
      mourn: task(
        "Rends hommage",
        "Ça ne change rien, mais ça couvre la servante si elle prend un rôle.",
      ),
      spare: (pick) => ({
        title: `Choix ${pick} : pour de faux`,
        detail: "Ça ne change rien, mais tes gestes ressemblent à ceux des autres.",
      }),
    },
    pick: (pick) => `Choix ${pick}`,
    current: (pick) => `Choix ${pick} · en cours`,
    any: "Tu peux choisir n’importe quelle case.",
    anyPlayer: "Tu peux choisir n’importe qui.",
    anyBut: (names) => `Toutes les cases sauf ${list(names)}.`,
    only: (names) => `Au choix : ${names.join(", ")}.`,
    meaning: (letter, meaning) => `${letter} pour « ${meaning} »`,
    marks: (marks) => `Dans la meute : ${list(marks)}.`,
    mark: (wolf, prey) => `${wolf} choisit ${prey}`,
    noMarks: "Aucun loup n’a encore choisi. Reviens voir.",
    advice: "Tout le monde lit sa mission. Reste impassible.",
    answer: (picks) => `Ta réponse : ${picks.join(", puis ")}.`,
    noAnswer: "Tu n’as pas encore répondu.",
    notAllowed: "L’un de tes choix n’était pas permis.",
    required: "Pour cette mission, tu ne peux pas choisir « Personne ».",
  },

  results: {
    title: "Ouvre ta carte de nuit",
    hint: "Tout le monde en a une. La plupart sont vides.",
    open: "Ma carte de nuit",
    label: "Ce que tu as appris cette nuit",
    nothing: "Tu n’as rien appris cette nuit. Le village a dormi, et toi aussi.",
    kept: "Ta carte de rôle garde ce qu’il faut retenir.",
    unread: "Ouvre d’abord la carte",
    confirm: "J’ai lu",
    done: "L’aube approche",
  },
};
