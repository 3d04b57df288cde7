import type { werewolf as english } from "../en/werewolf.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const werewolf: typeof english = {
  night: (turn) => `Nacht ${turn}`,
  day: (turn) => `Tag ${turn}`,
  when: (time, step) => `${time} · ${step}`,
  stranger: "Jemand",
  cast: "Die Rollen",
  copies: (count) => `×${count}`,
  quoted: (name) => `„${name}“`,
  was: (name, identity) => `${name} war ${identity}.`,
  is: (name, identity) => `${name} ist ${identity}.`,
  obituary: (name, identity, died) => died(`${name}, ${identity},`) + ".",

  myRole: "Meine Rolle",
  yourCard: "Deine geheime Rolle",
  ally: (name, isAlive) => isAlive ? name : `${name} (tot)`,
  pack: (names) => names.length ? `Dein Rudel: ${list(names)}.` : "Du jagst allein.",

  dead: "Tot",
  sheriff: "Haupt\u00ADmann",
  banned: "Keine Stimme",
  group: (group) => `Gruppe ${group}`,
  winner: "Sieg",
  youAreDead: "Du bist tot",
  deadHint: "Verrate den Lebenden nichts!",
  deadMayStillWin:
    "Bleib da und spuke im Dorf. Auch Tote können gewinnen: Auf deiner Karte steht, wie.",
  watching: "Du schaust zu",
  watchingHint: "Im nächsten Spiel bekommst du eine Karte.",
  youWon: "Du hast gewonnen",
  youLost: "Diesmal hast du verloren",

  deal: {
    when: "Die Karten",
    title: "Schau dir deine Karte an",
    hint: "Behalte sie für dich. Du kannst jederzeit nachsehen.",
    confirm: "Ich kenne meine Rolle",
    waiting: "Warten auf die anderen",
    progress: (done, all) => `Karten angesehen: ${done} von ${all}.`,
  },

  news: {
    label: "Neuigkeiten",
    dawn: "Der Morgen",
    vote: "Das Ergebnis ist da",
    shot: "Ein Schuss fällt",
    departure: "Jemand ist gegangen",
    other: "Alle mal herhören!",
    sunrise: "Die Sonne geht auf, und das Dorf wacht auf.",
    whyQuiet: "Vielleicht wurde jemand gerettet, oder die Wölfe haben niemanden gewählt.",
    youDied: "Du bist raus, aber deine Seite kann noch gewinnen.",
    quietNight: "In der Nacht ist niemand gestorben.",
    next: "Weiter",
  },

  channels: {
    day: "Dorf-Chat",
    wolves: "Rudel-Chat",
    lovers: "Verliebten-Chat",
    dead: "Geister-Chat",
  },
};
