import type { classic as english } from "../en/classic.ts";
import { sections } from "../../../../messages/de/grammar.ts";

export const classic: typeof english = {
  steps: {
    reveal: "Karten ansehen",
    wolves: "Die Wölfe jagen",
    seer: "Die Seherin wacht auf",
    witch: "Die Hexe wacht auf",
    hunch: "Vor dem Morgen",
    discussion: "Diskussion",
    vote: "Abstimmung",
    shot: "Der letzte Schuss",
    over: "Spielende",
  },
  voteRules: "Die meisten Stimmen entscheiden. Bei Gleichstand fliegt niemand raus.",
  yourVote: "Deine Stimme",
  shotEarned: (hunter) => `${hunter} hat einen letzten Schuss.`,
  secretMoves: {
    hunt: (wolf, target) => `${wolf} wollte ${target} angreifen.`,
    inspect: (seer, target) => `${seer} hat die Karte von ${target} angesehen.`,
    heal: (witch, target) => `${witch} hat ${target} geheilt.`,
    poison: (witch, target) => `${witch} hat ${target} vergiftet.`,
  },

  news: {
    saved: "Die Hexe hat jemanden gerettet!",
    tie: "Gleichstand, also fliegt niemand raus.",
    noVotes: "Niemand hat abgestimmt, also fliegt niemand raus.",
    votesVoid: (name) => `Stimmen gegen ${name} zählen nicht.`,
  },

  settings: {
    timers: {
      reveal: "Karten ansehen",
      wolves: "Werwölfe",
      seer: "Seherin",
      witch: "Hexe",
      hunch: "Vor dem Morgen",
      discussion: "Diskussion",
      vote: "Abstimmung",
      shot: "Schuss des Jägers",
    },
    timed: { label: "Zeitlimits", hint: "Ein Schritt endet, wenn seine Zeit um ist." },
    waitForHunter: {
      label: "Auf den Jäger warten",
      hint: "Ein toter Jäger schießt, bevor jemand gewinnt.",
    },
    confirmRoles: {
      label: "Erst Karten ansehen",
      hint: "Es wird Nacht, wenn alle ihre Rolle kennen.",
    },
    mayAbstain: { label: "Enthaltung erlaubt", hint: "Niemand muss gegen jemanden stimmen." },
    majorityOpensVote: {
      label: "Mehrheit startet Abstimmung",
      hint: "Sonst reicht dafür eine Person.",
    },
    deadChat: { label: "Geister-Chat", hint: "Die Toten können miteinander chatten." },
    everyonePicks: {
      label: "Die Nacht wartet auf alle",
      hint: "Ein Schritt endet erst, wenn alle gewählt haben. So verrät sein Ende keine Rolle.",
    },
    publicDayChat: {
      label: "Alle lesen den Dorf-Chat",
      hint: "Auch wer tot ist oder zuschaut, kann mitlesen.",
    },
    secretCauses: {
      label: "Geheime Todesursache",
      hint: "Ihr erfahrt nicht, ob es die Wölfe waren oder Gift.",
    },
  },
  rules: sections({
    "Die Idee":
      "Unter euch verstecken sich Werwölfe. Das Dorf gewinnt, wenn der letzte Wolf tot ist. " +
      "Die Wölfe gewinnen, sobald sie so viele sind wie alle anderen.",
    "In der Nacht":
      "Die Wölfe wählen ein Opfer, die Seherin sieht eine Karte an, und die Hexe darf ihre " +
      "Tränke nutzen. In jedem Schritt bekommen alle eine geheime Frage und tippen auf einen " +
      "Namen. So merkt niemand, wer welche Rolle hat. Bist du nicht dran, ist deine Frage eine " +
      "Wette, die am Ende ausgewertet wird.",
    "Der Verdacht des Dorfes":
      "Mit dieser Hausregel verdächtigen alle vor dem Morgen jemanden. Dann hört ihr, wer am " +
      "häufigsten genannt wurde, aber nicht, von wem.",
    "Am Tag":
      "Ihr erfahrt, wer gestorben ist, diskutiert und stimmt ab. Wer die meisten Stimmen hat, " +
      "fliegt raus, bei Gleichstand niemand. Die Toten zeigen ihre Karte und reden nicht mehr mit.",
  }),
};
