import type { timed as english } from "../en/timed.ts";

export const timed: typeof english = {
  callHint: "Les loups et les amoureux ont leur chat privé, et la nuit dure plus longtemps.",
  when: (time, beat, beats) => `${time} · Étape ${beat} sur ${beats}`,
  called: (who) => `On appelle : ${who}.`,
  missedTurn: (when) =>
    `${when} : tu as manqué ton tour. Le temps était écoulé, ou ta réponse ne comptait pas.`,
  idle: "Personne n’a joué pendant tout un tour : la partie est en pause. Joue pour la relancer.",
  waitingHint: "La partie reprend dès que son choix est fait.",
  asleep: "Le village dort.",
  holdFire: "Ne pas tirer",

  discussion: {
    title: "Qui est loup-garou ?",
    hint: "Discutez-en : accusez, défendez-vous, bluffez.",
    ready: "Passons au vote",
    open: "Lancer le vote",
    progress: (done, all) => `Prêts à voter : ${done} sur ${all}`,
    underWay: "Le village discute.",
  },

  readOnly: {
    watching: "Tu regardes la partie : tu peux lire, mais pas écrire.",
    dead: "Les morts peuvent lire ce chat, mais pas y écrire.",
    duringTheNews: "Le chat est fermé pendant les nouvelles.",
    untilNight: "La meute pourra de nouveau écrire cette nuit.",
    untilMorning: "Tu pourras écrire ici au matin.",
  },

  ballot: {
    vote: "Qui éliminer ?",
    elect: "Qui sera capitaine ?",
    runOff: "Second tour",
    sheriffTwice: "La voix du capitaine compte double.",
    voted: "A voté",
    votesVoid: (name) => `Les voix contre ${name} sont annulées.`,
    tied: "À égalité",
    noVote: "Tu ne votes pas cette fois",
    voided: "La personne que tu avais choisie n’est plus en jeu. Vote à nouveau.",
    pollVoided:
      "Quelqu’un est parti : le vote sur les téléphones est annulé. Le meneur de jeu peut le rouvrir.",
    underWay: "Le village vote.",
  },
};
