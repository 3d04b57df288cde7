import type { hollowSetup as english } from "../en/hollowSetup.ts";
import { list, plural, sections } from "../../../../messages/de/grammar.ts";

export const hollowSetup: typeof english = {
  chooseCast: "Rollen wählen",
  castings: {
    simple: {
      label: "Einfach",
      hint: "Werwölfe, eine Seherin, Dorfbewohner und höchstens eine weitere Rolle.",
    },
    suggested: { label: "Vorschlag", hint: "Rollen, die zur Größe eurer Runde passen." },
    custom: { label: "Eigene", hint: "Auf die übrigen Plätze kommen einfache Dorfbewohner." },
    random: { label: "Zufall", hint: "Die Rollen werden beim Start ausgelost." },
  },
  kinds: {
    werewolf: "Das Rudel",
    villager: "Das Dorf",
    ambiguous: "Wer die Seite wechseln kann",
    lonely: "Wer allein gewinnt",
  },
  more: (role) => `Mehr: ${role}`,
  fewer: (role) => `Weniger: ${role}`,
  bestFrom: (players) => `Am besten ab ${players} Personen.`,
  clearCast: "Auswahl leeren",
  castIsSecret: "Die Rollen sind geheim.",
  castIsSound: (players, villagers) =>
    villagers === 0 ? `Bereit für ${players} Personen.` : plural(villagers, {
      one: `Bereit für ${players} Personen, mit einem einfachen Dorfbewohner.`,
      other: `Bereit für ${players} Personen, mit # einfachen Dorfbewohnern.`,
    }),
  spareCard: (number) => `Zusatzkarte ${number}`,
  noCard: "Keine",
  spareCardsNeeded: (roles) => `Diese Zusatzkarten beiseitelegen: ${list(roles)}.`,
  groups: "Die zwei Gruppen",
  groupsHint: "Tippe jemanden an, um die Person in die andere Gruppe zu setzen.",

  on: "An",
  off: "Aus",
  otherRoles: "Regeln für andere Rollen",
  resetRules: "Zurück zu den üblichen Regeln",
  changedRules: "Anders als üblich",
  usualRules: "Alle Regeln sind wie üblich.",

  howToPlay: sections({
    "Das Dorf hat ein Geheimnis":
      "Alle bekommen eine geheime Rolle. Ein paar sind Werwölfe und kennen einander. " +
      "Das Dorf gewinnt, wenn kein Wolf übrig ist, und die Wölfe, wenn nur Wölfe übrig sind. " +
      "Die Verliebten und einige Einzelrollen gewinnen auf ihre eigene Art.",
    "In der Nacht": "Das Dorf schläft. Die Rollen erwachen nacheinander und nutzen ihre Kräfte, " +
      "und die Wölfe wählen ein Opfer.",
    "Am Tag": "Das Dorf erfährt, wer gestorben ist, streitet und wählt jemanden raus. " +
      "Ein Tod kann den nächsten bringen, und die Toten schweigen.",
  }),
  reference: "Rollen und Regeln",
  nightOrder: "Wer wann erwacht",
  nightOrderHint: "Aufgerufen werden nur Rollen, die mitspielen, manche nur in bestimmten Nächten.",
  optionDefaults: "Die üblichen Regeln",
};
