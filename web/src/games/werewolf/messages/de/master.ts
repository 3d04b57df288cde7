import type { master as english } from "../en/master.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

export const master: typeof english = {
  say: "Vorlesen",
  secret: "Nur für dich",
  tvSpeaks: {
    label: "Der Erzähler ruft die Rollen auf",
    hint: "Schalte es aus, um selbst vorzulesen.",
  },
  atATable: {
    nightFalls: "Es wird Nacht. Alle schließen die Augen.",
    eyesAreClosed: "Alle Augen sind zu",
    closeAgain: "Alle schließen wieder die Augen.",
    eyesOpen: "Alle öffnen die Augen.",
    infectionSign:
      "Wem ich gleich nach der Jagd der Wölfe auf die Schulter tippe, ist von da an ein Wolf.",
    tellInfected: (name) => `Tippe ${name} jetzt als Zeichen auf die Schulter.`,
    newWolves: (names) =>
      `Neu im Rudel: ${list(names)}. Weck sie mit einem Tippen auf die Schulter.`,
  },
  onACall: {
    nightFalls: "Es wird Nacht. Alle schalten ihr Mikrofon aus.",
    eyesAreClosed: "Alle Mikrofone sind aus",
    closeAgain: "Alle schalten ihr Mikrofon wieder aus.",
    eyesOpen: "Alle dürfen wieder sprechen.",
    infectionSign: "Wem ich es in einer privaten Nachricht sage, ist von da an ein Wolf.",
    tellInfected: (name) => `Sag es ${name} jetzt in einer privaten Nachricht.`,
    newWolves: (names) => `Neu im Rudel: ${list(names)}. Sag es ihnen in einer privaten Nachricht.`,
  },
  awake: (names) => `Wach: ${list(names)}.`,
  chooser: (names) => `Jetzt dran: ${list(names)}.`,
  next: (title) => `Danach: ${title}`,
  dawn: "Der Morgen",
  nightfall: "Die Nacht",
  readAloud: "Erzähl es dem Dorf",
  dummy: "Niemand wacht auf. Ruf die Rolle trotzdem auf und warte kurz, damit es keiner merkt.",

  deal: {
    when: "Vor der ersten Nacht",
    title: "Wer bekommt welche Karte?",
    hint:
      "Hast du echte Karten verteilt? Tippe eine Person an, um ihre einzutragen. Die übrigen werden ausgelost.",
    random: "Zufällig",
    confirm: (left) =>
      left ? plural(left, { one: "# Karte auslosen", other: "# Karten auslosen" }) : "Fertig",
    handOut: "Karten austeilen",
    recorded: "Notiert",
    noPhone: (players) =>
      plural(players, {
        one: "# Person ohne Handy kennt ihre Karte noch nicht.",
        other: "# Personen ohne Handy kennen ihre Karte noch nicht.",
      }),
    passed: "Alle ohne Handy haben ihre Karte gesehen.",
    realCards: "Echte Karten nutzen",
    realCardsHint:
      "Nur für dich. Gib diese Karten verdeckt aus, falls das noch nicht passiert ist.",
    print: "Karten drucken",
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
    ways: { hands: "Hände", voters: "Einzeln", accused: "Angeklagte" },
    hints: {
      hands: "Tippe für jede Hand einmal auf die Person.",
      voters: "Tippe an, wer abstimmt, und dann, gegen wen.",
      accused: "Tippe alle Angeklagten an. Abgestimmt wird nur über sie.",
    },
    whom: (voter) => `Für wen stimmt ${voter}? Noch ein Tipp auf ${voter} heißt: keine Stimme.`,
    takeBack: "Eine zurück",
    double: (name) => `${name} ist Hauptmann. Wenn du Hände zählst, zähl diese doppelt.`,
    how: "So trägst du die Stimmen ein",
    banned: (names) => `Darf nicht abstimmen: ${list(names)}.`,
    counted: (names) => `Schon gezählt, nicht noch mal eintragen: ${list(names)}.`,
    open: "Per Handy abstimmen",
    count: (votes) => plural(votes, { one: "# Stimme auszählen", other: "# Stimmen auszählen" }),
    enter: "Stimmen eintragen",
    skip: "Niemand stimmt ab",
  },

  trial: {
    letSpeak: (name) => `${name} reden lassen`,
    hasTheFloor: (name) => `${name} hat das Wort`,
  },
  decided: {
    note: "Die Wölfe sind nicht mehr aufzuhalten.",
    end: "Spiel jetzt beenden",
    done: "Das Spiel wird beendet, weil es entschieden ist.",
  },

  forecast: {
    title: "Bevor du bestätigst",
    lift: "Folgen ansehen",
    voteChanged: "Eine Stimme hat sich gerade geändert. Das ist das neue Ergebnis.",
    goesOn: "Das Spiel geht weiter.",
    votesLost: "Schon eingetragene Stimmen musst du danach neu eintragen.",
    nightEnds: "Damit endet die Nacht.",
    gameEnds: (result) => `Damit endet das Spiel. ${result}`,
    confirm: "Bestätigen",
    back: "Zurück",
  },

  cover: { hint: "Achte darauf, dass niemand sonst deinen Bildschirm sieht.", lift: "Zeig es mir" },
  changes: {
    sheriff: {
      gets: (name) => `${name} ist Hauptmann.`,
      loses: (name) => `${name} ist nicht mehr Hauptmann.`,
    },
    "cant-vote": {
      gets: (name) => `${name} darf nicht abstimmen.`,
      loses: (name) => `${name} darf wieder abstimmen.`,
    },
    dead: (name) => `${name} ist tot.`,
    gets: (names, mark) => `${list(names)} ${names.length > 1 ? "bekommen" : "bekommt"} „${mark}“.`,
    loses: (names, mark) =>
      `${list(names)} ${names.length > 1 ? "verlieren" : "verliert"} „${mark}“.`,
  },
  leaver: {
    title: (name) => `${name} ist gegangen`,
    hint: "Im Spiel hat sich noch nichts geändert. Du siehst die Folgen vorher.",
    takeOut: (name) => `${name} herausnehmen`,
    keep: (name) => `${name} im Spiel lassen`,
    later: "Nach diesem Schritt entscheiden",
  },

  board: {
    title: "Über\u00ADsicht",
    hint: "Tippe jemanden an, um etwas zu korrigieren.",
    coveredHint: "Deck sie auf, um Rollen zu sehen oder etwas zu korrigieren.",
    uncover: "Übersicht aufdecken",
    cover: "Übersicht verdecken",
    wolf: "Wolf",
    spare: (roles) => `Zusatzkarten: ${list(roles)}.`,
  },

  undo: {
    title: "Rückgängig",
    hint: "Wähle einen Schritt. Er und alle danach werden rückgängig gemacht.",
    departure: (name) => `${name} ist gegangen`,
    seen: "Das haben alle gesehen",
    deal: "Neu austeilen",
    goingBack: (when) => `Ich nehme etwas zurück. Wir sind wieder bei ${when}.`,
    dealingAgain: "Wir fangen noch einmal an, mit neuen Karten.",
    stays: (correction) => `Diese Korrektur bleibt: ${correction}`,
    dealWarning: "Alle Schritte werden rückgängig gemacht, und du teilst neu aus.",
    confirm: (steps) => plural(steps, { one: "# Schritt zurück", other: "# Schritte zurück" }),
  },

  revived: (name) => `${name} ist wieder im Spiel.`,
  group: (number, names) => `Gruppe ${number}: ${list(names)}.`,
  pass: {
    title: "Gerät herumreichen",
    progress: (at, all) => `${at} von ${all}`,
    passTo: (name) => `Gib es an ${name}`,
    hint: "Halte es so, dass niemand sonst etwas sieht.",
    iAm: (name) => `Ich bin ${name}`,
    yourCard: (name) => `${name}, das ist deine Karte`,
    turnIt: "Dreh deine Karte um",
    back: "Zurück",
    skip: "Auslassen",
    notYet: (names) => `Noch nicht angesehen: ${list(names)}.`,
    handBack: "Gib es der Spielleitung",
    iAmTheMaster: "Ich bin die Spielleitung",
    masterWarning: "Die nächste Seite ist nur für die Spielleitung.",
  },
  timer: {
    title: "Zeit zum Diskutieren",
    short: "Uhr",
    hint: "Alle anderen sehen sie auch. Was danach passiert, entscheidest du.",
    stop: "Uhr ausblenden",
  },
  correct: {
    title: "Eine Korrektur",
    choose: "Auswählen …",
    swap: "Karte tauschen mit",
    role: "Neue Rolle",
    side: "Seite",
    showCard: (name) => `${name} die Karte zeigen`,
    kill: "Sofort töten",
    killQuietly: "Ohne Folgen töten",
    killHint:
      "Eine Folge ist etwa der Schuss des Jägers. Für einen Tod bei Sonnenaufgang vergib „Stirbt am Morgen“.",
    revive: "Wiederbeleben",
    bringBack: "In den Raum zurückholen",
    restore: {
      all: "Fähigkeit zurückgeben",
      life: "Heiltrank zurückgeben",
      death: "Gift zurückgeben",
    },
    marks: "Zeichen geben oder nehmen",
    note: "Eine Notiz, nur für dich",
    addNote: "Merken",
  },
  corrections: {
    note: (text) => `Notiz: ${text}`,
    swap: (one, other) => `${one} und ${other} tauschen die Karten.`,
    becomes: (name, identity) => `${name} ist jetzt ${identity}.`,
    kill: (name) => `Die Spielleitung nimmt ${name} aus dem Spiel.`,
    killQuietly: (name) => `Die Spielleitung nimmt ${name} ohne Folgen aus dem Spiel.`,
    give: (name, mark) => `${name} bekommt „${mark}“.`,
    take: (name, mark) => `${name} verliert „${mark}“.`,
    restore: {
      all: (name) => `${name} bekommt die Fähigkeit zurück.`,
      life: (name) => `${name} bekommt den Heiltrank zurück.`,
      death: (name) => `${name} bekommt das Gift zurück.`,
    },
  },
  own: {
    add: "Rolle erfinden",
    edit: (name) => `„${name}“ ändern`,
    remove: "Rolle löschen",
    save: "Rolle speichern",
    hint:
      "Parlour teilt sie aus, ruft sie nachts auf und merkt sich ihre Wahl. Die Wirkung trägst du in der Übersicht ein.",
    name: "Name",
    text: "Was sie kann",
    picture: "Bild",
    wakes: "Sie wacht auf",
    place: "Wann in der Nacht",
    line: "So weckst du sie",
    count: "Anzahl der Karten",
    nights: { "every-night": "Jede Nacht", "first-night": "Nur einmal", never: "Nie" },
    places: { first: "Zuerst", "after-wolves": "Nach den Wölfen", last: "Zuletzt" },
    wake: (name) => `${name}, wach auf.`,
    sleep: (name) => `${name}, schlaf wieder ein.`,
    applyYourself: "Hat das eine Wirkung? Trag sie in der Übersicht ein, bevor du bestätigst.",
    chose: (role, names) => `„${role}“ hat ${list(names) || "niemanden"} gewählt.`,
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
    mayChange: "Bis die Spielleitung auszählt, kannst du deine Stimme ändern.",
    callHint: "Die Wölfe bekommen einen eigenen Chat, den auch die Spielleitung liest.",
    nightOnACall:
      "Wirst du aufgerufen, schick deine Wahl nur der Spielleitung. Die Wölfe nutzen ihren Chat.",
    nightHint: "Mach die Augen zu, wenn sie es sagt. Öffne sie nur, wenn du aufgerufen wirst.",
    dayHint: "Diskutiert. Die Spielleitung sagt, wann abgestimmt wird.",
  },
};
