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
  labelled: (label, text) => `${label}: ${text}`,
  was: (name, identity) => `${name} war ${identity}.`,
  is: (name, identity) => `${name} ist ${identity}.`,
  obituary: (name, identity, died) => died(`${name}, ${identity},`) + ".",

  myRole: "Meine Rolle",
  yourCard: "Deine geheime Rolle",
  ally: (name, isAlive) => isAlive ? name : `${name} (tot)`,
  pack: (names) => names.length ? `Dein Rudel: ${list(names)}.` : "Du jagst allein.",

  dead: "Tot",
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

  inPlay: {
    title: "Noch im Spiel",
    count: (role, count) => count > 1 ? `${role} ×${count}` : role,
    hint: "Eine Rolle gilt als ausgeschieden, sobald ihre Karte aufgedeckt ist.",
  },
  ownMarks: {
    title: (name) => `Was hältst du von ${name}?`,
    hint: "Nur du siehst deine Markierungen.",
    yours: "Deine Markierung",
    safe: "Harmlos",
    remove: "Markierung entfernen",
    invitation: "Tippe jemanden an, um ihn nur für dich zu markieren.",
  },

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
    whyQuiet: "Vielleicht wurde jemand gerettet, oder die Wölfe haben niemanden gewählt.",
    youDied: "Du bist raus, aber deine Seite kann noch gewinnen.",
    next: "Weiter",
  },

  channels: {
    day: "Dorf-Chat",
    wolves: "Rudel-Chat",
    lovers: "Verliebten-Chat",
    dead: "Geister-Chat",
  },

  onSide: { villagers: "auf der Seite des Dorfes", werewolves: "auf der Seite der Wölfe" },
  alone: "Allein",
  sides: { villagers: "Das Dorf", werewolves: "Die Wölfe" },
  dated: (turn, clue) => `Nacht ${turn}: ${clue}`,

  electionTied: (names) =>
    `Gleichstand zwischen ${list(names)}. Der Hauptmann wird noch einmal gewählt.`,
  lotDrawn: (name) => `Wieder Gleichstand! ${name} wird ausgelost.`,
  wolvesChose: (wolves, prey) =>
    `${list(wolves)} ${wolves.length > 1 ? "wollten" : "wollte"} ${prey} angreifen.`,
  contaminated: (name) =>
    `Das rostige Schwert des Ritters trifft ${name}. Am Abend wirkt die Wunde tödlich.`,
  turned: (name) => `${name} gehört jetzt zu den Wölfen.`,
  disarmed: (names) => `Ab jetzt ohne Fähigkeit: ${list(names)}.`,

  tv: {
    deal: "Seht euch eure Karten an",
    night: "Das Dorf schläft",
    nightHint: "Was jetzt passiert, bleibt geheim.",
    day: "Das Dorf ist wach",
    dayHint: "Hört auf die Spielleitung.",
    voted: (done, all) => `Abgestimmt: ${done} von ${all}`,
  },
};
