import { list } from "../../../../messages/de/grammar.ts";
import type { narrator as english } from "../en/narrator.ts";

export const narrator: typeof english = {
  deal: [
    "Die Karten sind verteilt. Seht sie euch an und zeigt sie niemandem.",
    "Neue Karten, neue Verdächtige. Seht heimlich nach, wer ihr seid.",
    "Jemand hier ist ein Wolf. Schaut nach, ob ihr es seid.",
  ],
  nightfall: [
    "Es wird Nacht, und das Dorf schläft ein.",
    "Das letzte Licht erlischt. Im Wald regt sich etwas.",
    "Der Mond geht auf. Verriegelt eure Türen.",
    "Wieder legt sich Dunkelheit über das Dorf.",
  ],
  lookAtYourPhone: [
    "Schaut auf euer Handy.",
    "Euer Handy hat eine Frage an euch.",
    "Augen aufs eigene Handy, bitte.",
  ],
  questionOnScreen: "Alle haben eine Frage auf dem Bildschirm.",
  lookAtYourScreen: "Schaut auf euren Bildschirm.",
  dawn: ["Die Sonne geht auf.", "Ein Hahn kräht.", "Das Dorf erwacht.", "Der Tag bricht an."],
  quietNight: [
    "In dieser Nacht ist niemand gestorben.",
    "Alle haben die Nacht überlebt.",
    "Heute gibt es niemanden zu betrauern.",
  ],
  diedAtNight: [
    (who) => `${who} ist gestorben`,
    (who) => `${who} wacht nicht auf`,
    (who) => `${who} ist tot`,
  ],
  votedOut: [
    (who) => `${who} wurde verurteilt`,
    (who) => `${who} muss gehen`,
    (who) => `${who} scheidet aus`,
  ],
  hunch: [
    (names) => `Hauptverdacht: ${list(names)}.`,
    (names) => `Unter Verdacht: ${list(names)}.`,
    (names) => `Man verdächtigt ${list(names)}.`,
  ],
  discuss: [
    "Diskutiert: Wer von euch ist ein Werwolf?",
    "Jemand hier lügt. Findet heraus, wer.",
    "Wer war zu still, und wer zu laut?",
  ],
  vote: [
    "Jetzt wird abgestimmt.",
    "Genug geredet. Gebt eure Stimmen ab.",
    "Die Sonne sinkt. Trefft eure Wahl.",
  ],
  elect: [
    "Jetzt wird der Hauptmann gewählt.",
    "Das Dorf braucht einen Hauptmann. Wem vertraut ihr?",
    "Wer soll Hauptmann werden?",
  ],
  count: ["Die Stimmen sind da.", "Zählen wir aus.", "So habt ihr gestimmt."],
  callBacks: {
    lastVote: (dead, suspect) => `Die letzte Stimme von ${dead} ging an ${suspect}.`,
    accusers: (names, dead, role) =>
      `Denkt daran: ${dead} war ${role}. Für das Urteil stimmte${names.length > 1 ? "n" : ""} ${
        list(names)
      }.`,
    stillHere: (name, votes) => `${name} hatte zuletzt ${votes} Stimmen und ist noch unter uns.`,
  },
  yourDeath: {
    night: "Du hast die Nacht nicht überlebt.",
    pack: "Die Wölfe haben dich geholt.",
    witch: "Die Hexe hat dich vergiftet.",
    vote: "Das Dorf hat dich verurteilt.",
    sheriff: "Der Hauptmann hat dich gewählt.",
    hunter: "Der Jäger hat dich erschossen.",
    cupid: "Du bist an Liebeskummer gestorben.",
    other: "Du bist gestorben.",
  },
  skip: "Überspringen",
};
