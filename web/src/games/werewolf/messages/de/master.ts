import type { master as english } from "../en/master.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

export const master: typeof english = {
  say: "Vorlesen",
  secret: "Nur für dich",
  nightFalls: "Es wird Nacht. Alle schließen die Augen.",
  eyesOpen: "Alle öffnen die Augen.",
  awake: (names) => `Wach: ${list(names)}.`,
  chooser: (names) => `Jetzt dran: ${list(names)}.`,
  next: (title) => `Danach: ${title}`,
  dawn: "Der Morgen",
  nightfall: "Die Nacht",
  readAloud: "Erzähl es dem Dorf",
  dummy: "Niemand wacht auf. Ruf die Rolle trotzdem auf und warte kurz, damit es keiner merkt.",

  deal: {
    when: "Vor der ersten Nacht",
    title: "Karten verteilen",
    hint: "Hast du echte Karten verteilt? Trag sie hier ein. Die übrigen werden ausgelost.",
    random: "Zufällig",
    confirm: (left) =>
      left ? plural(left, { one: "# Karte auslosen", other: "# Karten auslosen" }) : "Fertig",
    handOut: "Karten austeilen",
    noPhone:
      "Diese Leute haben kein Handy. Gib ihnen verdeckt ihre Karte, falls sie noch keine haben.",
    phones: "Auf dem Handy",
    seen: "Angesehen",
    unseen: "Noch nicht",
    begin: "Spiel starten",
  },

  choice: {
    pick: (count) => plural(count, { one: "Wähle jemanden", other: "Wähle # Personen" }),
    confirm: (names) => `${list(names)} wählen`,
    nobody: "Niemanden wählen",
    pickOne: "Wähle etwas aus",
    noCard: "Keine Karte nehmen",
  },

  vote: {
    ways: { totals: "Gesamt", voters: "Einzeln", phones: "Handys" },
    how: "So trägst du die Stimmen ein",
    more: (name) => `Eine mehr für ${name}`,
    fewer: (name) => `Eine weniger für ${name}`,
    double: (name) => `${name} ist Hauptmann: Zähl diese Stimme unter „Gesamt“ doppelt.`,
    banned: (names) => `Darf nicht abstimmen: ${list(names)}.`,
    counted: (names) => `Schon gezählt, nicht noch mal eintragen: ${list(names)}.`,
    noVote: "Keine Stimme",
    open: "Per Handy abstimmen",
    phonesHint:
      "Stimmen ohne Handy trägst du unter „Gesamt“ oder „Einzeln“ ein. Alles wird addiert.",
    voted: (name) => `Wählt ${name}`,
    abstained: "Enthält sich",
    waiting: "Noch nicht",
    count: (votes) => plural(votes, { one: "# Stimme auszählen", other: "# Stimmen auszählen" }),
    enter: "Stimmen eintragen",
    skip: "Niemand stimmt ab",
  },

  forecast: {
    title: "Bevor du bestätigst",
    nightEnds: "Damit endet die Nacht.",
    gameEnds: (result) => `Damit endet das Spiel. ${result}`,
    confirm: "Bestätigen",
    back: "Zurück",
  },

  board: {
    title: "Über\u00ADsicht",
    uncover: "Übersicht aufdecken",
    cover: "Übersicht verdecken",
    wolf: "Wolf",
    spare: (roles) => `Zusatzkarten: ${list(roles)}.`,
  },

  undo: {
    title: "Rück\u00ADgängig",
    hint: "Wähle einen Schritt. Er und alle danach werden rückgängig gemacht.",
    empty: "Du kannst noch nichts rückgängig machen.",
    departure: "Jemand ist gegangen",
    seen: "Das haben alle gesehen",
    warning: "Einiges davon haben schon alle gesehen. Sag ihnen, was du rückgängig machst.",
    confirm: (steps) => plural(steps, { one: "# Schritt zurück", other: "# Schritte zurück" }),
  },

  more: {
    title: "Mehr",
    skip: "Überspringen",
    skipHint: "Wenn niemand entscheiden kann, geht es ohne Wahl weiter.",
    cancel: "Spiel abbrechen",
    cancelWarning:
      "Niemand gewinnt, und alle Rollen werden aufgedeckt. Das kannst du nicht rückgängig machen.",
  },

  review: {
    title: "Deine Bewertung",
    rating: "Sterne",
    stars: (rating) => `${rating} von 5`,
    comment: "Kommentar",
    save: "Bewertung speichern",
    saved: "Bewertung gespeichert",
  },

  phone: {
    dealing: "Die Karten werden verteilt",
    dealingHint: "Deine Karte liegt gleich verdeckt hier.",
    lookHint: "Behalte sie für dich. Die Spielleitung ruft dich auf, wenn du dran bist.",
    night: "Hör auf die Spielleitung",
    nightHint: "Mach die Augen zu, wenn sie es sagt. Öffne sie nur, wenn du aufgerufen wirst.",
    day: "Wer ist ein Werwolf?",
    dayHint: "Diskutiert. Die Spielleitung sagt, wann abgestimmt wird.",
  },
};
