import { plural } from "../../../../../../messages/de/grammar.ts";
import type { saying as english } from "../en/saying.ts";

export const saying: typeof english = {
  mayLie: "Alle sehen, was du sagst. Lügen ist erlaubt.",
  left: (count) =>
    `Du kannst heute noch ${plural(count, { one: "# Aussage", other: "# Aussagen" })} machen.`,
  kinds: {
    claim: "Ich bin …",
    report: "Nachts habe ich …",
    suspect: "Ich verdächtige …",
    trust: "Ich vertraue …",
    vote: "Ich stimme gegen …",
    ask: "Nach der Rolle fragen",
    decline: "Nichts verraten",
  },
  pickRole: "Wähle eine Rolle",
  pickFinding: "Was hast du gefunden?",
  wolf: "Einen Wolf",
  noWolf: "Keinen Wolf",
  what: "Was",
  when: "Wann",
  why: "Warum",
  noReason: "Keinen Grund nennen",
  send: "Sagen",
  says: {
    claim: (identity) => `Ich bin ${identity}.`,
    suspect: (name) => `Ich verdächtige ${name}.`,
    trust: (name) => `Ich vertraue ${name}.`,
    vote: (name) => `Ich stimme gegen ${name}.`,
    ask: (name) => `${name}, welche Rolle hast du?`,
    askSuspect: (name) => `${name}, wen verdächtigst du?`,
    decline: "Meine Rolle verrate ich lieber nicht.",
  },
  reasons: {
    "hunch": "Nur so ein Gefühl.",
    "named-wolf": "Ein Bericht belastet diese Person.",
    "rival-claim": "Noch jemand nennt dieselbe Rolle.",
    "false-claim": "Die genannte Rolle kann nicht stimmen.",
    "voted-out-innocent": "Hat jemand Unschuldigen rausgewählt.",
    "spared-wolf": "Hat nicht gegen den Wolf gestimmt.",
    "accused-me": "Hat mich beschuldigt.",
    "cleared": "Ein Bericht entlastet diese Person.",
    "sole-claim": "Niemand sonst nennt diese Rolle.",
    "voted-for-wolf": "Hat gegen einen Wolf gestimmt.",
  },
};
