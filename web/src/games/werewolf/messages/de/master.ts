import type { master as english } from "../en/master.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

/** German calls a role in the third person, and the verbs follow its number. */
const secret = (who: string, task: string, note?: string) => ({
  title: who,
  say: `${who} erwacht. ${task}`,
  sleep: `${who} schläft wieder ein.`,
  note,
});
const secretGroup = (who: string, task: string, note?: string) => ({
  title: who,
  say: `${who} erwachen. ${task}`,
  sleep: `${who} schlafen wieder ein.`,
  note,
});

const SHOULDERS = "Geh vorher um den Tisch und tippe ihnen auf die Schulter.";

const calls: typeof english.calls = {
  elect: {
    title: "Die Hauptmannswahl",
    say: "Das Dorf braucht einen Hauptmann. Wer tritt an? Bei drei zeigt ihr auf eure Wahl.",
  },
  vote: {
    title: "Das Dorf stimmt ab",
    say: "Beratet euch. Bei drei zeigt ihr dann auf die Person, die gehen soll.",
  },
  "angel-vote": {
    title: "Die erste Abstimmung",
    say: "Ein Engel ist unter uns, also stimmen wir gleich ab. Bei drei zeigt ihr auf jemanden.",
  },
  "run-off": {
    title: "Die Stichwahl",
    say: "Stimmt noch einmal ab, nur über die, die gleichauf liegen.",
  },
  "judge-vote": {
    title: "Der Richter lässt abstimmen",
    say: "Der stotternde Richter verlangt sofort noch eine Abstimmung. Bei drei wird gezeigt.",
  },
  settle: {
    title: "Der Hauptmann entscheidet",
    say: "Hauptmann, du hast das letzte Wort. Wer geht?",
  },
  delegate: {
    title: "Ein neuer Hauptmann",
    say: "Hauptmann, deine letzten Worte: Wer bekommt deinen Orden?",
  },
  shoot: {
    title: "Der Schuss des Jägers",
    say: "Jäger, du hast einen letzten Schuss. Wem gilt er?",
  },
  ban: { title: "Der Bann des Sündenbocks", say: "Sündenbock, wer darf morgen nicht abstimmen?" },
  bury: {
    title: "Das Begräbnis",
    say: "Wir begraben unsere Toten. Möchte eine ergebene Magd eine Rolle übernehmen?",
    note: "Wähle nur jemanden, wenn die Magd diese Rolle übernimmt, und tausche die Karten.",
  },
  steal: secret(
    "Der Dieb",
    "Sieh dir die Zusatzkarten an. Nimmst du eine?",
    "Zeig die Karten unten. Tausche auch die echte Karte.",
  ),
  act: secret("Der Gaukler", "Spielst du heute Nacht eine deiner Rollen?"),
  "choose-side": secret("Der Wolfshund", "Daumen hoch für das Dorf, Daumen runter für die Wölfe."),
  pair: secret("Amor", "Zeig auf zwei, die sich verlieben sollen."),
  look: secret("Die Seherin", "Zeig auf die Person, deren Geheimnis du erfahren willst."),
  sniff: secret(
    "Der Fuchs",
    "Du darfst auf jemanden zeigen und dort und links und rechts daneben schnuppern.",
  ),
  "meet-lovers": secretGroup("Die Verliebten", "Seht, wem euer Herz gehört.", SHOULDERS),
  "choose-sign": secret(
    "Der stotternde Richter",
    "Zeig mir das Zeichen, mit dem du noch eine Abstimmung verlangst.",
    "Merk dir das Zeichen und achte bei Abstimmungen darauf.",
  ),
  "meet-sisters": secretGroup("Die zwei Schwestern", "Beratet euch ohne einen Laut."),
  "meet-brothers": secretGroup("Die drei Brüder", "Beratet euch ohne einen Laut."),
  "choose-model": secret("Das wilde Kind", "Zeig auf dein Vorbild."),
  mark: secret("Der Rabe", "Du darfst jemanden für die Abstimmung morgen anschwärzen."),
  protect: secret("Der Beschützer", "Zeig, wen du heute Nacht beschützt."),
  hunt: secretGroup("Die Werwölfe", "Einigt euch und zeigt auf euer Opfer."),
  "white-hunt": secret("Der weiße Werwolf", "Du darfst einen anderen Wolf fressen."),
  "big-bad-hunt": secret("Der große böse Wolf", "Zeig auf ein zweites Opfer."),
  brew: secret("Die Hexe", "Rettest du heute Nacht ein Leben? Nimmst du eines?"),
  charm: secret("Der Flötenspieler", "Zeig, wen deine Musik verzaubert."),
  "meet-charmed": secretGroup("Die Verzauberten", "Seht, wer die Musik noch hört.", SHOULDERS),
  wake: { title: "Tagesanbruch", say: "Das ganze Dorf erwacht." },
};

export const master: typeof english = {
  calls,
  say: "Vorlesen",
  secret: "Nur für dich",
  nightFalls: "Es wird Nacht. Alle schließen die Augen.",
  eyesOpen: "Alle öffnen die Augen.",
  awake: (names) => `Wach: ${list(names)}.`,
  chooser: (names) => `Die Wahl liegt bei ${list(names)}.`,
  loversSeeRoles: "Zeig den Verliebten gegenseitig ihre Rollen.",
  next: (title) => `Danach: ${title}`,
  dawn: "Der Morgen",
  nightfall: "Die Nacht",
  carryOn: "Weiter",
  readAloud: "Erzähl es dem Dorf",
  dummy: "Niemand erwacht. Ruf trotzdem auf und warte kurz, sonst verrät es die Stille.",

  deal: {
    when: "Vor der ersten Nacht",
    title: "Karten verteilen",
    hint: "Hast du echte Karten verteilt? Trag sie hier ein. Alle anderen bekommen eine zugelost.",
    random: "Zufällig",
    confirm: (left) =>
      left ? plural(left, { one: "# Karte auslosen", other: "# Karten auslosen" }) : "Fertig",
    handOut: "Karten austeilen",
    noPhone: "Diese Leute haben kein Handy. Gib ihnen verdeckt ihre Karte, falls sie noch fehlt.",
    phones: "Auf dem Handy",
    seen: "Angesehen",
    unseen: "Noch nicht",
    begin: "Spiel beginnen",
  },

  choice: {
    pick: (count) => plural(count, { one: "Wähle jemanden", other: "Wähle # Personen" }),
    confirm: (names) => `${list(names)} wählen`,
    nobody: "Niemanden wählen",
    pickOne: "Triff eine Wahl",
    noCard: "Keine Karte nehmen",
    infect: "Stattdessen verwandeln",
    infectHint: "Wenn der Urwolf das Zeichen gibt. Einmal im Spiel.",
    judge: "Der Richter gab sein Zeichen",
    judgeHint: "Danach folgt noch eine Abstimmung.",
  },

  witch: {
    show: (names) => `Zeig ihr, wer angegriffen wurde: ${list(names)}.`,
    hide: (names) => `Heute Nacht angegriffen: ${list(names)}. Sie darf es nicht erfahren.`,
    noVictim: "Es gibt niemanden zu retten.",
    heal: (name) => `${name} heilen`,
    healHint: "Sie hat einen Heiltrank.",
    poison: "Vergiften",
    confirm: (healed, poisoned) => {
      if (healed && poisoned) return `${healed} heilen, ${poisoned} vergiften`;
      if (healed) return `${healed} heilen`;
      return poisoned ? `${poisoned} vergiften` : "Keinen Trank nutzen";
    },
  },

  vote: {
    ways: { totals: "Summen", voters: "Einzeln", phones: "Handys" },
    how: "So trägst du die Stimmen ein",
    more: (name) => `Eine mehr für ${name}`,
    fewer: (name) => `Eine weniger für ${name}`,
    double: (name) => `${name} ist Hauptmann: Zähl diese Hand bei den Summen doppelt.`,
    raven: (name) => `Die Stimmen des Raben gegen ${name} kommen von selbst dazu.`,
    banned: (names) => `Ohne Stimme: ${list(names)}.`,
    counted: (names) => `Schon gezählt, also auslassen: ${list(names)}.`,
    noVote: "Keine Stimme",
    open: "Per Handy abstimmen",
    phonesHint: "Wer kein Handy hat, kommt unter „Summen“ oder „Einzeln“. Alles wird addiert.",
    voted: (name) => `Wählt ${name}`,
    abstained: "Enthält sich",
    waiting: "Noch nicht",
    count: (votes) => plural(votes, { one: "# Stimme auszählen", other: "# Stimmen auszählen" }),
    enter: "Stimmen eintragen",
    skip: "Niemand stimmt ab",
  },

  forecast: {
    title: "Bevor du bestätigst",
    owed: {
      shoot: "Der Jäger bekommt einen letzten Schuss.",
      delegate: "Der Hauptmann regelt seine Nachfolge.",
      ban: "Der Sündenbock verteilt Stimmverbote.",
      bury: "Die Toten werden begraben. Erst dann hat ihr Tod Folgen.",
      "judge-vote": "Das Dorf stimmt für den Richter noch einmal ab.",
    },
    showSeer: "Zeig der Seherin",
    showFox: "Zeig dem Fuchs",
    showDogWolf: "Zeig dem Wolfshund",
    wolfNear: "Nicken: Da ist ein Wolf",
    noWolf: "Kopf schütteln: kein Wolf",
    nightEnds: "Damit endet die Nacht.",
    gameEnds: (result) => `Damit endet das Spiel. ${result}`,
    confirm: "Bestätigen",
    back: "Zurück",
  },

  board: {
    title: "Über\u00ADsicht",
    marks: {
      sheriff: "Hauptmann",
      seen: "Durchschaut",
      eaten: "Angegriffen",
      "drank-life-potion": "Geheilt",
      "drank-death-potion": "Vergiftet",
      protected: "Beschützt",
      "raven-marked": "Angeschwärzt",
      "in-love": "Verliebt",
      worshiped: "Vorbild",
      charmed: "Verzaubert",
      powerless: "Machtlos",
      "cant-vote": "Keine Stimme",
      growls: "Bär brummt",
      contaminated: "Stirbt am Abend",
      acting: "Ist der Gaukler",
      "stolen-role": "Rolle übernommen",
    },
    uncover: "Übersicht aufdecken",
    cover: "Übersicht verdecken",
    wolf: "Wolf",
    healing: (left) => left ? "Kann heilen" : "Hat geheilt",
    poison: (left) => left ? "Kann vergiften" : "Hat vergiftet",
    infection: (left) => left ? "Kann verwandeln" : "Hat verwandelt",
    livesLost: (lost) => `${lost} Leben verloren`,
    requests: (made) => `${made} Zeichen gegeben`,
    spare: (roles) => `Zusatzkarten: ${list(roles)}.`,
  },

  undo: {
    title: "Rück\u00ADgängig",
    hint: "Wähle den frühesten Schritt, der weg soll. Alle späteren gehen mit.",
    empty: "Noch gibt es nichts zurückzunehmen.",
    departure: "Jemand ist gegangen",
    step: (when, title) => `${when} · ${title}`,
    seen: "Das haben alle gesehen",
    warning: "Einiges davon haben schon alle gesehen. Sag ihnen, was du zurücknimmst.",
    confirm: (steps) => plural(steps, { one: "# Schritt zurück", other: "# Schritte zurück" }),
  },

  more: {
    title: "Mehr",
    skip: "Überspringen",
    skipHint: "Wenn niemand entscheiden kann, geht es ohne Wahl weiter.",
    cancel: "Spiel abbrechen",
    cancelWarning: "Niemand gewinnt, und alle Rollen werden aufgedeckt. Das ist endgültig.",
  },

  review: {
    title: "Dein Fazit",
    rating: "Bewertung",
    stars: (rating) => `${rating} von 5`,
    comment: "Kommentar",
    save: "Fazit speichern",
    saved: "Fazit gespeichert",
  },

  phone: {
    dealing: "Die Karten werden verteilt",
    dealingHint: "Deine erscheint gleich verdeckt hier.",
    look: "Schau dir deine Karte an",
    lookHint: "Behalte sie für dich. Die Spielleitung ruft dich auf, wenn du dran bist.",
    looked: "Ich kenne meine Rolle",
    night: "Hör auf die Spielleitung",
    nightHint: "Schließ auf Ansage die Augen und öffne sie nur, wenn du aufgerufen wirst.",
    day: "Wer ist ein Werwolf?",
    dayHint: "Beratet euch. Die Spielleitung ruft zur Abstimmung.",
    ballotHint: "Bis zur Auszählung kannst du deine Stimme ändern.",
    vote: (name) => `${name} wählen`,
    voted: (name) => `Du hast ${name} gewählt`,
    pick: "Wähle jemanden",
    abstain: "Enthalten",
    abstained: "Du enthältst dich",
  },
};
