import type { messages as english } from "../en/index.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  impostor: {
    steps: {
      look: "Die Karten",
      vote: "Die Abstimmung",
      count: "Die Auszählung",
      guess: "Letzte Chance",
      judge: "Letzte Chance",
      result: "Die Punkte",
      over: "Spielende",
    },
    round: (round, rounds) => `Runde ${round} von ${rounds}`,
    addressed: (name, title) => `${name}: ${title}`,
    wordOf: (number, words) => `Wort ${number} von ${words}`,
    category: (category) => `Kategorie: ${category}`,
    headlines: {
      look: "Schaut euch eure Karte an.",
      clue: (name) => `Dein Wort, ${name}.`,
      vote: (impostors) =>
        impostors > 1 ? "Wer sind die zwei Hochstapler?" : "Wer ist der Hochstapler?",
      count: (names) => `Die Wahl fällt auf ${list(names)} …`,
      nobodyAccused: "Die Wahl fällt auf niemanden …",
      guess: (names, impostors) =>
        names.length > 1
          ? `${list(names)} sind die Hochstapler!`
          : `${names[0]} ist ${impostors > 1 ? "ein" : "der"} Hochstapler!`,
      judge: (name) => `Hat ${name} das Wort erraten?`,
      winners: (names) => `${list(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"}!`,
      nobodyWins: "Niemand gewinnt.",
    },
    hasLooked: "Warten auf die anderen",
    waiting: {
      look: "Die erste Runde beginnt, wenn alle bereit sind.",
      clue: "Pass gut auf. Kennt die Person das Wort?",
      vote: "Es fehlen noch Stimmen.",
      count: "War das richtig?",
      guess: "Das richtige Wort bringt noch 3 Punkte.",
      judge: "Die anderen entscheiden.",
    },
    watching: "Hier ist gerade nichts zu tun.",
    status: {
      lookedAgain: "Hat nachgesehen",
      look: "Bereit",
      clue: "Ist dran",
      vote: "Abgestimmt",
    },
    insider: "Kannte das Wort",
    card: {
      mine: "Meine Karte",
      label: "Deine geheime Karte",
      impostor: "Hochstapler",
      insiderAdvice: "Das ist das Wort. Zeig, dass du es kennst, aber verrate es nicht.",
      impostorAdvice: "Die anderen kennen ein Wort. Pass auf und tu so, als wüsstest du es.",
      hint: (word) => `Tu so, als wüsstest du das Wort. Dein Hinweis ist „${word}“.`,
    },
    look: {
      title: "Schau dir deine Karte an",
      hint: "Lass niemanden mitlesen.",
      takeThePhone: "Nimm das Handy und lass niemanden mitlesen.",
      first: "Schau erst deine Karte an",
      done: "Ich habe sie gesehen",
      pass: "Fertig, Handy weitergeben",
    },
    clue: {
      say: "Sag ein Wort",
      type: "Tippe ein Wort",
      hint: "Deute das geheime Wort an, ohne es zu verraten.",
      label: "Dein Wort",
      done: "Ich habe es gesagt",
      send: "Wort senden",
    },
    again: {
      ask: "Karte noch mal ansehen",
      whose: "Wessen Karte?",
      isPublic: "Alle erfahren, wer noch einmal nachsieht.",
      told: (name) => `${name} sieht sich die eigene Karte noch einmal an.`,
      done: "Fertig, verdecken",
    },
    introduction: {
      progress: (page, pages) => `So geht’s · ${page} von ${pages}`,
      next: "Weiter",
      skip: "Überspringen",
      toTheCard: "Zur Karte",
    },
    vote: {
      hint: (impostors) =>
        impostors > 1
          ? "Wähle eine Person. Die zwei mit den meisten Stimmen decken auf."
          : "Beratet euch und stimmt ab. Bei Gleichstand kommt er davon.",
    },
    guess: {
      title: "Du bist enttarnt!",
      hint: "Das geheime Wort bringt noch 3 Punkte.",
      pick: "Wähle ein Wort",
      confirm: (word) => `Es ist „${word}“`,
      sayAloud: "Rate einmal laut. Die anderen entscheiden.",
      type: "Tippe deinen einen Versuch.",
      label: "Dein Versuch",
      send: "Versuch senden",
    },
    judge: { right: "Ja, das zählt", wrong: "Nein" },
    results: {
      escaped: (name) => `${name} war Hochstapler und ist davongekommen.`,
      guessed: (name) => `${name} wurde enttarnt, hat aber das Wort erraten.`,
      caught: (name) => `${name} wurde enttarnt und hat das Wort nicht erraten.`,
      left: (name) => `${name} war Hochstapler und ist gegangen.`,
      unfinished: (name) => `Zu viele sind gegangen. ${name} war Hochstapler.`,
    },
    nextWord: "Nächstes Wort",
    scores: "Punkte",
    clues: "Die getippten Wörter",
    points: (count) => plural(count, { one: "# Punkt", other: "# Punkte" }),
    wrongGuess: (word) => `Geraten wurde „${word}“.`,
    wordWas: (word) => `Das Wort war „${word}“.`,
    noStory: "Hier erscheinen getippte Wörter und die Stimmen.",
    setup: {
      summary: (words, impostors) =>
        `${
          plural(words, { one: "# geheimes Wort", other: "# geheime Wörter" })
        }, ${impostors} Hochstapler.`,
      words: "Geheime Wörter pro Spiel",
      impostors: "Hochstapler",
      introduction: {
        label: "Das Spiel erklären",
        hint: "Wer es hier noch nicht gespielt hat, bekommt erst die Regeln.",
      },
      rounds: "Runden",
      onePhone: {
        label: "Ein Handy",
        hint: "Ihr gebt dieses Handy herum. Trage vorher alle Namen ein.",
      },
      callHint: "Die Wörter werden getippt, und dafür bleibt mehr Zeit.",
      givesHint: {
        label: "Hinweis für den Hochstapler",
        hint: "Er bekommt ein Wort, das zum geheimen passt.",
      },
      lookSeconds: "Zeit für die Karte",
      clueSeconds: "Zeit für ein Wort",
      voteSeconds: "Zeit zum Beraten und Abstimmen",
      guessSeconds: "Zeit zum Raten",
    },
    rules: [{
      title: "Jemand tut nur so",
      text:
        "Alle bekommen dasselbe geheime Wort. Nur der Hochstapler erfährt bloß die Kategorie. In großer Runde können es zwei sein.",
    }, {
      title: "Nenne ein Wort",
      text:
        "Reihum nennt ihr ein Wort, das zum geheimen passt. Zu deutlich, und der Hochstapler errät es. Zu vage, und du wirkst verdächtig.",
    }, {
      title: "Stimmt ab",
      text:
        "Beratet euch und stimmt ab. Wer die meisten Stimmen hat, deckt auf. Ein enttarnter Hochstapler darf einmal raten.",
    }, {
      title: "Punkte",
      text:
        "Eine Stimme gegen einen Hochstapler bringt 2 Punkte. Er bekommt 4, wenn er davonkommt, oder 3 für das Wort. Die meisten Punkte gewinnen.",
    }],
  },
  refusals,
};
