import type { unmoderated as english } from "../en/unmoderated.ts";
import { list } from "../../../../messages/de/grammar.ts";
import { task } from "./roles/phrases.ts";

export const unmoderated: typeof english = {
  when: (time, beat, beats) => `${time} · Schritt ${beat} von ${beats}`,
  idle: "Eine ganze Runde kam keine Antwort, also ruht das Spiel. Jede Antwort weckt es.",
  pick: "Wähle jemanden",
  ready: "Bereit",

  reveal: {
    when: "Die Karten",
    title: "Schau dir deine Karte an",
    hint: "Behalte sie für dich. Du kannst jederzeit nachsehen.",
    confirm: "Ich kenne meine Rolle",
    waiting: "Warten auf die anderen",
    progress: (ready, all) => `Karten angesehen: ${ready} von ${all}.`,
  },

  night: {
    title: "Spicken, dann wählen",
    burial: "Das Begräbnis",
    hint: "Alle haben eine verdeckte Aufgabe.",
    round: (pick, picks) => `Alle haben eine Aufgabe. Wahl ${pick} von ${picks}.`,
    done: "Antwort gespeichert",
    doneHint: "Zum Ändern wähle noch einmal.",
    refused: "Lies deine Aufgabe und wähle noch einmal.",
    peek: "Aufgabe ansehen",
    tiles: "Auswahl",
    nobody: "Nie\u00ADmand",
    letter: (index) => String.fromCharCode("A".charCodeAt(0) + index),
    select: "Tippe auf ein Feld",
    confirm: "Bestätigen",
    waiting: "Bitte warten",
  },

  cover: {
    label: "Deine geheime Aufgabe",
    decoys: {
      suspect: task(
        "Verdächtige jemanden",
        "Wer wirkt wie ein Wolf? Deine Wahl ist geheim und harmlos.",
      ),
      letter: task(
        "Wähle einen Buchstaben",
        "Das ändert nichts, tarnt aber alle, die wirklich wählen.",
      ),
      mourn: task("Nimm Abschied", "Das ändert nichts, tarnt aber eine Magd, die eine Rolle erbt."),
      spare: (pick) => ({
        title: `Wahl ${pick} ist nur Tarnung`,
        detail: "Das ändert nichts, aber so tippst du wie alle anderen.",
      }),
    },
    pick: (pick) => `Wahl ${pick}`,
    current: (pick) => `Wahl ${pick} · jetzt`,
    any: "Du darfst jedes Feld wählen.",
    anyPlayer: "Du darfst jede Person wählen.",
    anyBut: (names) => `Jedes Feld außer ${list(names)}.`,
    only: (names) => `Zur Wahl: ${names.join(", ")}.`,
    meaning: (letter, meaning) => `${letter} für „${meaning}“`,
    marks: (marks) => `Das Rudel bisher: ${list(marks)}.`,
    mark: (wolf, prey) => `${wolf} wählt ${prey}`,
    noMarks: "Noch hat kein Wolf gewählt. Spick gleich noch mal.",
    advice: "Alle spicken. Verzieh keine Miene.",
    answer: (picks) => `Deine Antwort: ${picks.join(", dann ")}.`,
    noAnswer: "Du hast noch nicht geantwortet.",
    notAllowed: "Etwas davon stand für dich nicht zur Wahl.",
    required: "Bei dieser Aufgabe geht „Niemand“ nicht.",
    close: "Zum Verdecken loslassen oder tippen.",
  },

  results: {
    title: "Öffne deine Nachtkarte",
    hint: "Alle bekommen eine. Die meisten sind leer.",
    open: "Meine Nachtkarte",
    label: "Was du heute Nacht erfahren hast",
    nothing: "Heute Nacht gibt es nichts Neues. Das Dorf hat geschlafen, und du auch.",
    kept: "Was du dir merken musst, steht auf deiner Rollenkarte.",
    unread: "Öffne erst die Karte",
    confirm: "Gelesen",
    done: "Der Morgen graut",
  },

  news: {
    eyebrow: "Neuigkeiten",
    dawn: "Der Morgen",
    count: "Es ist ausgezählt",
    other: "Hört, ihr Leute!",
    next: "Weiter",
  },

  discussion: {
    title: "Wer ist ein Werwolf?",
    hint: "Beratet euch. Abgestimmt wird, wenn die meisten bereit sind.",
    ready: "Bereit zum Abstimmen",
    underWay: "Das Dorf berät sich.",
    progress: (ready) => `${ready} bereit, das reicht noch nicht`,
  },

  ballot: {
    vote: "Wähle jemanden raus",
    elect: "Wählt einen Hauptmann",
    runOff: "Stichwahl",
    mayChange: "Bis zur Auszählung kannst du deine Stimme ändern.",
    sheriffTwice: "Die Stimme des Hauptmanns zählt doppelt.",
    confirm: (name) => `${name} wählen`,
    cast: (name) => `Du hast ${name} gewählt`,
    abstain: "Enthalten",
    abstained: "Du enthältst dich",
    voted: "Fertig",
    noVote: "Diesmal hast du keine Stimme",
    underWay: "Das Dorf stimmt ab.",
  },

  waitingHint: "Nach dieser Entscheidung geht es weiter.",
  asleep: "Das Dorf schläft.",

  guess: {
    invitation: "Wer sind die Wölfe? Tippe an, wen du verdächtigst. Am Ende sehen es alle.",
    save: "Tipp speichern",
    saved: "Tipp gespeichert",
    title: "Die Tipps der Geister",
    made: (ghost, names) => `${ghost} verdächtigte ${list(names) || "niemanden"}.`,
  },
};
