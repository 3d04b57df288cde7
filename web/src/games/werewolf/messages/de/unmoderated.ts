import type { unmoderated as english } from "../en/unmoderated.ts";
import { list } from "../../../../messages/de/grammar.ts";
import { task } from "./roles/phrases.ts";

export const unmoderated: typeof english = {
  when: (time, beat, beats) => `${time} · Schritt ${beat} von ${beats}`,

  night: {
    title: "Spicken, dann wählen",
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
};
