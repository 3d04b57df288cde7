import type { messages as english } from "../en/index.ts";

const one = (name: string, task: string) => ({ name, task, isGroup: false });
const several = (name: string, task: string) => ({ name, task, isGroup: true });

export const messages: typeof english = {
  calling: {
    roles: {
      "thief": one("Dieb", "Nimmst du eine der Zusatzkarten?"),
      "actor": one("Gaukler", "Spielst du eine deiner Rollen?"),
      "dog-wolf": one("Wolfshund", "Wähle am Handy deine Seite."),
      "cupid": one("Amor", "Tippe auf zwei, die sich verlieben."),
      "seer": one("Seherin", "Tippe an, wen du durchschauen willst."),
      "fox": one("Fuchs", "Tippe an, wo du wittern willst."),
      "two-sisters": several("Schwestern", "Sprecht euch mit Zeichen ab."),
      "three-brothers": several("Brüder", "Sprecht euch mit Zeichen ab."),
      "wild-child": one("Wildes Kind", "Tippe auf dein Vorbild."),
      "raven": one("Rabe", "Du darfst jemanden anschwärzen."),
      "guard": one("Beschützer", "Tippe an, wen du beschützt."),
      "werewolves": several("Werwölfe", "Zeigt auf ein Opfer und tippt auf den Namen."),
      "vile-father-of-wolves": one("Urwolf", "Willst du das Opfer infizieren?"),
      "white-werewolf": one("Weißer Wolf", "Du darfst einen Wolf fressen."),
      "big-bad-wolf": one("Böser Wolf", "Wähle ein zweites Opfer."),
      "witch": one("Hexe", "Willst du heilen oder vergiften?"),
      "pied-piper": one("Flötenspieler", "Tippe an, wen du verzauberst."),
    },
    wake: [
      ({ name, isGroup }) => `${name}, ${isGroup ? "wacht" : "wach"} auf.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "öffnet" : "öffne"} die Augen.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "ihr seid" : "du bist"} dran.`,
    ],
    sleep: [
      ({ name, isGroup }) => `${name}, ${isGroup ? "schlaft" : "schlaf"} ein.`,
      ({ name }) => `${name}, Augen zu.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "schlaft" : "schlaf"} weiter.`,
    ],
    fiveSeconds: ["Fünf Sekunden.", "Noch fünf Sekunden.", "Nur noch fünf Sekunden."],
    littleGirl: [
      "Kleines Mädchen, du darfst blinzeln. Aber Vorsicht.",
      "Das kleine Mädchen darf blinzeln, wenn es sich traut.",
    ],
    everybodyLooks: ["Alle schauen aufs eigene Handy.", "Schaut alle auf euer eigenes Handy."],
    closeEyes: ["Alle schließen die Augen.", "Macht alle die Augen zu."],
    openEyes: ["Alle öffnen die Augen.", "Macht alle die Augen auf."],
    onACall: {
      closeEyes: ["Alle schalten ihr Mikrofon aus."],
      openEyes: ["Alle dürfen wieder sprechen."],
    },
  },
};
