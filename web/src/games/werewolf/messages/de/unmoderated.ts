import type { unmoderated as english } from "../en/unmoderated.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

const task = (title: string, detail: string) => () => ({ title, detail });

/** All are about as long as the decoys, so that reading one takes no telltale time. */
const tasks: typeof english.cover.tasks = {
  steal: task("Stiehl eine Karte", "Die Karte, die du nimmst, ist bis zum Ende deine Rolle."),
  act: task("Spiel eine Rolle", "Ihre Kraft hast du bis morgen Nacht, dann ist die Karte weg."),
  "choose-side": task("Wähle deine Seite", "Auf dieser Seite bleibst du bis zum Ende des Spiels."),
  pair: task("Verkupple zwei", "Die beiden verlieben sich. Sie leben und sterben gemeinsam."),
  look: task("Sieh eine Karte an", "Am Ende der Nacht erfährst du das Geheimnis dieser Person."),
  sniff: task("Wittere Wölfe", "Du erfährst, ob dort oder direkt daneben ein Wolf sitzt."),
  "choose-model": task(
    "Wähle dein Vorbild",
    "Wenn dein Vorbild irgendwann stirbt, wirst du zum Wolf.",
  ),
  mark: task("Schwärze jemanden an", "Diese Person hat morgen von Anfang an Stimmen gegen sich."),
  protect: task("Beschütze jemanden", "Diese Person ist heute Nacht vor dem Rudel in Sicherheit."),
  hunt: task("Wähle die Beute", "Die Mehrheit im Rudel entscheidet, bei Gleichstand das Los."),
  peek: task(
    "Wagst du zu blinzeln?",
    "Wähle dich: Du siehst zwei, darunter einen Wolf. Du kannst auffliegen.",
  ),
  "white-hunt": task(
    "Einen Wolf fressen?",
    "Heute Nacht darfst du heimlich dein eigenes Rudel angreifen.",
  ),
  "big-bad-hunt": (prey) => ({
    title: "Hol ein zweites Opfer",
    detail: `Das Rudel jagt ${list(prey) || "niemanden"}. Du frisst allein noch jemanden.`,
  }),
  infect: (prey) => ({
    title: "Die Beute verwandeln?",
    detail: `Einmal im Spiel: Wähle ${list(prey)}, und aus der Mahlzeit wird ein Wolf.`,
  }),
  heal: (victims) => ({
    title: "Den Heiltrank nutzen?",
    detail: victims.length
      ? `Die Wölfe griffen ${list(victims)} an. Du kannst einmal im Spiel heilen.`
      : "Du siehst heute kein Opfer. Du kannst einmal im Spiel heilen.",
  }),
  poison: task("Das Gift nutzen?", "Diese Person stirbt am Morgen. Das geht einmal im Spiel."),
  charm: task("Verzaubere jemanden", "Du gewinnst, sobald alle anderen Lebenden verzaubert sind."),
  bury: task("Eine Rolle erben?", "Du gibst deine Karte ab und spielst mit der anderen weiter."),
};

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
    tasks,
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
    judge: "Der Richter lässt neu abstimmen",
    ties: {
      "run-off": "Bei Gleichstand gibt es eine Stichwahl.",
      lot: "Bei erneutem Gleichstand entscheidet das Los.",
      nobody: "Bei erneutem Gleichstand geht niemand.",
      sheriff: "Bei Gleichstand entscheidet der Hauptmann.",
      scapegoat: "Bei Gleichstand stirbt der Sündenbock, falls es einen gibt. Sonst gilt:",
    },
    mayChange: "Bis zur Auszählung kannst du deine Stimme ändern.",
    sheriffTwice: "Die Stimme des Hauptmanns zählt doppelt.",
    confirm: (name) => `${name} wählen`,
    cast: (name) => `Du hast ${name} gewählt`,
    abstain: "Enthalten",
    abstained: "Du enthältst dich",
    voted: "Fertig",
    raven: "Ange\u00ADschwärzt",
    noVote: "Diesmal hast du keine Stimme",
    underWay: "Das Dorf stimmt ab.",
  },

  choices: {
    shoot: {
      title: "Dein letzter Schuss",
      hint: "Du stirbst, Jäger. Wen du wählst, nimmst du mit.",
      confirm: (names) => `Auf ${list(names)} schießen`,
      waiting: (names) => `${list(names)} hat einen letzten Schuss`,
    },
    delegate: {
      title: "Gib deinen Orden weiter",
      hint: "Bestimme mit deinen letzten Worten den neuen Hauptmann.",
      confirm: (names) => `${list(names)} ernennen`,
      waiting: (names) => `${list(names)} ernennt einen neuen Hauptmann`,
    },
    settle: {
      title: "Du hast das letzte Wort",
      hint: "Gleichstand! Als Hauptmann entscheidest du, wer geht.",
      confirm: (names) => `${list(names)} rauswählen`,
      waiting: (names) => `${list(names)} hat das letzte Wort`,
    },
    ban: {
      title: "Verteile Stimmverbote",
      hint: "Du musstest büßen. Wähle alle, die morgen nicht abstimmen dürfen.",
      confirm: ({ length }) =>
        length
          ? plural(length, { one: "# Person sperren", other: "# Personen sperren" })
          : "Niemanden sperren",
      waiting: (names) => `${list(names)} verteilt Stimmverbote`,
    },
  },
  waitingHint: "Nach dieser Entscheidung geht es weiter.",
  asleep: "Das Dorf schläft.",

  sign: {
    give: "Zweite Abstimmung verlangen",
    withdraw: "Zeichen gegeben. Zurücknehmen",
  },

  guess: {
    invitation: "Wer sind die Wölfe? Tippe an, wen du verdächtigst. Am Ende sehen es alle.",
    save: "Tipp speichern",
    saved: "Tipp gespeichert",
    title: "Die Tipps der Geister",
    made: (ghost, names) => `${ghost} verdächtigte ${list(names) || "niemanden"}.`,
  },
};
