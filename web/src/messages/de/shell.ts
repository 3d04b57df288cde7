import type { shell as english } from "../en/shell.ts";
import { list, plural } from "./grammar.ts";

export const shell: typeof english = {
  name: "Parlour",
  menu: "Menü",
  home: "Startseite",
  back: "Zurück",
  close: "Schließen",
  cancel: "Abbrechen",
  rules: "So geht’s",
  history: "Verlauf",
  connecting: "Verbinde …",
  loading: "Lädt …",
  reconnecting: "Verbinde neu … Du behältst deinen Platz.",
  loadFailed: "Das Spiel konnte nicht geladen werden. Lade die Seite neu.",
  reload: "Neu laden",
  timeIsUp: "Zeit ist um",
  hurry: "Schnell!",
  paused: "Pause",
  list,
  timeLeft: (seconds) => plural(seconds, { one: "Noch # Sekunde", other: "Noch # Sekunden" }),
  duration: (seconds) => seconds % 60 ? `${seconds} Sek.` : `${seconds / 60} Min.`,
  partFailed: "Das konnte nicht geladen werden. Lade die Seite neu.",
};
