import type { casting as english } from "../en/casting.ts";
import { list, plural, sections } from "../../../../messages/de/grammar.ts";

export const casting: typeof english = {
  chooseCast: "Rollen wählen",
  secretFromHost:
    "Du spielst mit, darum werden geheime Rollen ausgelost. Wählst du sie selbst, weißt du mehr als die anderen.",
  castings: {
    simple: {
      label: "Erstes Spiel",
      hint: "Ideal für den Anfang: Wölfe, eine Seherin und höchstens eine weitere Rolle.",
    },
    classic: {
      label: "Klassische Regeln",
      hint:
        "Wölfe, Seherin, Hexe und Jäger. Die Wölfe gewinnen, sobald sie das halbe Dorf stellen.",
    },
    suggested: { label: "Vorschlag", hint: "Rollen, die zur Größe eurer Runde passen." },
    custom: { label: "Eigene", hint: "Auf die übrigen Plätze kommen einfache Dorfbewohner." },
    surprise: {
      label: "Überrasch uns",
      hint: "Eine ausgewogene Besetzung mit Rollen, die ihr länger nicht hattet.",
    },
  },
  drawnAtTheStart: "Die Rollen werden beim Start ausgelost.",
  newRoles: (count) => plural(count, { one: "# neue Rolle", other: "# neue Rollen" }),
  drawAgain: "Neu auslosen",
  kinds: {
    werewolf: "Das Rudel",
    villager: "Das Dorf",
    ambiguous: "Wer die Seite wechseln kann",
    lonely: "Wer allein gewinnen will",
  },
  more: (role) => `Mehr: ${role}`,
  fewer: (role) => `Weniger: ${role}`,
  bestFrom: (players) => `Am besten ab ${players} Personen.`,
  pickRoles: "Rollen auswählen",
  clearCast: "Auswahl leeren",
  castIsSecret: "Die Rollen sind geheim.",
  castIsSound: (players, villagers) =>
    villagers === 0 ? `Bereit für ${players} Personen.` : plural(villagers, {
      one: `Bereit für ${players} Personen, mit einem einfachen Dorfbewohner.`,
      other: `Bereit für ${players} Personen, mit # einfachen Dorfbewohnern.`,
    }),
  spareCard: (number) => `Zusatzkarte ${number}`,
  noCard: "Keine",
  spareCardsNeeded: (roles) => `Leg diese Zusatzkarten zur Seite: ${list(roles)}.`,
  groups: "Die zwei Gruppen",
  groupsHint: "Tippe jemanden an, um die Person in die andere Gruppe zu setzen.",

  on: "An",
  off: "Aus",
  resetRules: "Regeln zurücksetzen",
  changedRules: "Geänderte Regeln",
  usualRules: "Es gelten die Standardregeln.",

  howToPlay: sections({
    "Das Dorf hat ein Geheimnis":
      "Alle bekommen eine geheime Rolle. Ein paar sind Werwölfe und kennen sich. " +
      "Das Dorf gewinnt, wenn kein Wolf übrig ist, und die Wölfe, wenn nur Wölfe übrig sind. " +
      "Die Verliebten und ein paar Einzelgänger haben eigene Ziele.",
    "In der Nacht":
      "Das Dorf schläft. Die Rollen wachen nacheinander auf und nutzen ihre Fähigkeiten, " +
      "und die Wölfe wählen ein Opfer.",
    "Am Tag": "Das Dorf erfährt, wer gestorben ist, diskutiert und wählt jemanden raus. " +
      "Wenn jemand stirbt, können andere mitsterben. Die Toten reden nicht mehr mit.",
  }),
  reference: "Rollen und Regeln",
  nightOrder: "Wer wann aufwacht",
  nightOrderHint: "Aufgerufen werden nur Rollen, die mitspielen, manche nur in bestimmten Nächten.",
  optionDefaults: "Die Standardregeln des ganzen Spiels",
};
