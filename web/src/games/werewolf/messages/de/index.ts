import { merge } from "../../../../messages/merge.ts";
import type { messages as english } from "../en/index.ts";
import { roleMessages } from "../roleTables.ts";
import { classic } from "./classic.ts";
import { hollow } from "./hollow.ts";
import { hollowSetup } from "./hollowSetup.ts";
import { introduction } from "./introduction.ts";
import { master } from "./master.ts";
import { narrator } from "./narrator.ts";
import { night } from "./night.ts";
import { refusals } from "./refusals.ts";
import { roles, tables } from "./roles/index.ts";
import { story } from "./story.ts";
import { talk } from "./talk.ts";
import { timed } from "./timed.ts";
import { unmoderated } from "./unmoderated.ts";
import { unmoderatedSetup } from "./unmoderatedSetup.ts";
import { werewolf } from "./werewolf.ts";

export const messages: typeof english = merge(roleMessages(roles, tables), {
  games: {
    "millers-hollow": {
      title: "Werwolf",
      players: "4 bis 40 Personen oder du und ein paar Bots",
      blurb: "Findet die Wölfe, bevor sie das Dorf fressen. Ohne Spielleitung.",
    },
    classic: {
      title: "Werwolf klassisch",
      players: "4 bis 20 Personen",
      blurb: "Findet die Wölfe, bevor sie das Dorf auffressen.",
    },
    "game-master": {
      title: "Werwolf mit Spielleitung",
      players: "4 bis 40 Personen und du",
      blurb: "Du erzählst, dein Handy kennt die Regeln. Mit 30 Rollen. Nur du brauchst ein Handy.",
    },
  },
  ways: { "game-master": "Mit Spielleitung", classic: "Klassische Regeln" },
  presets: {
    "first-game": {
      label: "Erstes Spiel",
      blurb: "Für Neulinge: wenige Rollen, erste Nacht ohne Zeitlimit.",
    },
    "full-game": {
      label: "Volles Spiel",
      blurb: "Mehr Rollen und ein Hauptmann. Niemand muss das Spiel leiten.",
    },
  },
  classic,
  hollow,
  hollowSetup,
  introduction,
  master,
  narrator,
  night,
  story,
  talk,
  timed,

  tv: {
    werewolf: {
      deal: "Seht euch eure Karten an",
      night: "Das Dorf schläft",
      nightHint: "Was jetzt passiert, bleibt geheim.",
      day: "Das Dorf ist wach",
      dayHint: "Hört auf die Spielleitung.",
      voted: (done: number, all: number) => `Abgestimmt: ${done} von ${all}`,
    },
  },
  unmoderated,
  unmoderatedSetup,
  werewolf,
  refusals,
  library: {
    kinds: {
      role: {
        title: "Eigene Rollen",
        save: (name: string) => `Rolle „${name}“ speichern`,
        hint: "Für Spiele mit Spielleitung.",
      },
    },
  },
});
