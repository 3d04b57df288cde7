import type { messages as english } from "../en/index.ts";
import { plural } from "../../../../messages/de/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  impostor: {
    steps: {
      look: "Die Karten",
      vote: "Die Abstimmung",
      guess: "Letzte Chance",
      over: "Spielende",
    },
    round: (round, rounds) => `Runde ${round} von ${rounds}`,
    addressed: (name, title) => `${name}: ${title}`,
    headlines: {
      look: "Schaut euch eure Karte an.",
      clue: (name) => `Dein Wort, ${name}.`,
      vote: "Wer ist der Hochstapler?",
      guess: (name) => `${name} ist der Hochstapler!`,
    },
    hasLooked: "Warten auf die anderen",
    waiting: {
      look: "Die erste Runde beginnt, wenn alle bereit sind.",
      clue: "Hör gut zu. Kennt die Person das Wort?",
      vote: "Es fehlen noch Stimmen.",
      guess: "Mit dem richtigen Wort gewinnt er doch noch.",
    },
    watching: "Auf diesem Handy ist gerade nichts zu tun.",
    status: { look: "Bereit", clue: "Ist dran", vote: "Abgestimmt" },
    insider: "Kannte das Wort",
    card: {
      mine: "Meine Karte",
      label: "Deine geheime Karte",
      impostor: "Hochstapler",
      insiderAdvice: "Das ist das Wort. Zeig, dass du es kennst, aber verrate es nicht.",
      impostorAdvice: "Die anderen kennen ein Wort. Hör zu und tu so, als wüsstest du es.",
      hint: (word) => `Tu so, als wüsstest du das Wort. Dein Hinweis ist „${word}“.`,
    },
    look: {
      title: "Schau dir deine Karte an",
      hint: "Lass niemanden mitlesen.",
      onlyOnce: "Nimm das Handy und lass niemanden mitlesen. Du siehst die Karte nur jetzt.",
      done: "Ich habe sie gesehen",
      pass: "Fertig, Handy weitergeben",
    },
    clue: {
      say: "Sag ein Wort",
      type: "Tippe ein Wort",
      hint: "Es soll zum geheimen Wort passen, ohne es zu verraten.",
      label: "Dein Wort",
      done: "Ich habe es gesagt",
      send: "Wort senden",
    },
    vote: {
      title: "Wer ist der Hochstapler?",
      hint: "Beratet euch und stimmt ab. Bei Gleichstand gewinnt der Hochstapler.",
    },
    guess: {
      title: "Du bist enttarnt!",
      hint: "Wähle das geheime Wort, dann gewinnst du doch noch.",
      pick: "Wähle ein Wort",
      confirm: (word) => `Es ist „${word}“`,
    },
    results: {
      escaped: {
        title: "Der Hochstapler gewinnt!",
        why: (name) => `${name} war es und ist davongekommen.`,
      },
      guessed: {
        title: "Der Hochstapler gewinnt!",
        why: (name) => `${name} wurde enttarnt, hat aber das Wort erraten.`,
      },
      caught: {
        title: "Der Hochstapler verliert!",
        why: (name) => `${name} wurde enttarnt und hat das Wort nicht erraten.`,
      },
      left: {
        title: "Der Hochstapler verliert!",
        why: (name) => `${name} war es und ist gegangen.`,
      },
      "too-few": {
        title: "Niemand gewinnt.",
        why: (name) => `Zu viele sind gegangen. Der Hochstapler war ${name}.`,
      },
    },
    wrongGuess: (word) => `Geraten wurde „${word}“.`,
    wordWas: (word) => `Das Wort war „${word}“.`,
    noStory: "Hier erscheinen getippte Wörter und die Stimmen.",
    setup: {
      summary: (rounds) =>
        plural(rounds, {
          one: "Alle sagen # Wort, dann stimmt ihr ab.",
          other: "In # Runden sagen alle je ein Wort, dann stimmt ihr ab.",
        }),
      rounds: "Runden",
      onePhone: {
        label: "Ein Handy",
        hint: "Ihr gebt dieses Handy herum. Trage vorher alle Namen ein.",
      },
      typesClues: {
        label: "Wörter tippen",
        hint: "Für ein Spiel im Videoanruf. Alle sehen, was getippt wurde.",
      },
      givesHint: {
        label: "Hinweis für den Hochstapler",
        hint: "Er bekommt ein Wort, das zum geheimen passt.",
      },
      lookSeconds: "Zeit für die Karte",
      clueSeconds: "Zeit für ein Wort",
      voteSeconds: "Zeit zum Beraten und Abstimmen",
      guessSeconds: "Zeit zum Raten",
    },
    rules: [
      {
        title: "Jemand tut nur so",
        text:
          "Alle bekommen dasselbe geheime Wort, nur der Hochstapler nicht. Auf seiner Karte steht bloß, dass er der Hochstapler ist.",
      },
      {
        title: "Sag ein Wort",
        text:
          "Reihum sagt ihr ein Wort, das zum geheimen Wort passt. Ist es zu deutlich, errät der Hochstapler das Wort. Ist es zu vage, machst du dich verdächtig.",
      },
      {
        title: "Stimmt ab",
        text:
          "Nach der letzten Runde beratet ihr euch und stimmt ab. Bekommt der Hochstapler mehr Stimmen als jede andere Person, ist er enttarnt. Sonst gewinnt er.",
      },
      {
        title: "Letzte Chance",
        text:
          "Ein enttarnter Hochstapler wählt aus acht Wörtern. Mit dem richtigen gewinnt er doch noch. Sonst gewinnen alle anderen.",
      },
    ],
  },
  refusals,
};
