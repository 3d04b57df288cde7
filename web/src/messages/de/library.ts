import type { library as english } from "../en/library.ts";
import { plural } from "./grammar.ts";

export const library: typeof english = {
  title: "Meine Sammlung",
  intro:
    "Hier hebst du Stapel, Vorlagen, eigene Rollen und Namenslisten auf. Zum Speichern und Nutzen öffnest du „Meine Sammlung“ in einem Raum, in dem du Host bist.",
  guestHint:
    "Deine Sammlung gibt es nur in diesem Browser. Melde dich auf der Startseite an, dann hast du sie überall.",
  kinds: {
    setup: {
      title: "Vorlagen",
      save: () => "Als Vorlage speichern",
      hint: "Das Spiel mit Rollen, Hausregeln und Stapeln.",
    },
    players: {
      title: "Namenslisten",
      save: () => "Namensliste speichern",
      hint: "Alle hier außer dir. Wenn du die Liste nutzt, bekommen alle einen Platz ohne Handy.",
      entries: (count) => plural(count, { one: "# Name", other: "# Namen" }),
    },
    deck: {
      title: "Stapel",
      save: (name) => `Stapel „${name}“ speichern`,
      hint: "Mit allen Karten.",
      entries: (count) => plural(count, { one: "# Karte", other: "# Karten" }),
    },
    role: {
      title: "Eigene Rollen",
      save: (name: string) => `Rolle „${name}“ speichern`,
      hint: "Für Spiele mit Spielleitung.",
    },
  },
  name: "Name",
  save: "Speichern",
  replace: "Alten Eintrag ersetzen",
  saved: (name) => `„${name}“ ist in deiner Sammlung.`,
  use: "Nutzen",
  inUse: (name) => `Dieser Raum nutzt jetzt „${name}“.`,
  edit: (name) => `„${name}“ bearbeiten`,
  delete: "Löschen",
  deleteWarning: "Der Eintrag verschwindet aus deiner Sammlung. Räume behalten ihre Kopie.",
  exportOne: "Als Datei exportieren",
  exportAll: "Alles exportieren",
  import: "Datei importieren",
  onlyForHosts: "Auf diesem Server können nur Hosts eine Datei importieren.",
  importNow: "Importieren",
  imported: (added, had) =>
    plural(added, { one: "# Eintrag ist neu.", other: "# Einträge sind neu." }) +
    (had ? ` ${had} hattest du schon.` : ""),
  nothingImported: "Es wurde nichts importiert.",
  fileTooLarge: (most) => `Die Datei ist zu groß. Eine Sammlung fasst bis zu ${most} MB.`,
  fullness: (items, mostItems, size, mostSize) =>
    `${items} von ${mostItems} Einträgen, ${size} von ${mostSize} MB`,
};
