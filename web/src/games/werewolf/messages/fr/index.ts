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
      title: "Loup-Garou",
      players: "De 4 à 40 joueurs, ou toi et des robots",
      blurb: "Trouvez les loups avant qu’ils ne croquent le village. Sans meneur.",
    },
    classic: {
      title: "Loup-Garou classique",
      players: "De 4 à 20 joueurs",
      blurb: "Démasque les loups avant qu’ils ne croquent le village.",
    },
    "game-master": {
      title: "Loup-Garou avec meneur de jeu",
      players: "De 4 à 40 joueurs, et toi",
      blurb:
        "Tu racontes, ton téléphone connaît les règles. 30 rôles, et les autres jouent sans écran s’ils veulent.",
    },
  },
  ways: { "game-master": "Avec un meneur", classic: "Règles classiques" },
  presets: {
    "first-game": {
      label: "Première partie",
      blurb: "Pour débuter : peu de rôles, première nuit sans chrono.",
    },
    "full-game": {
      label: "Jeu complet",
      blurb: "Plus de rôles et un capitaine. Pas besoin de meneur.",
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
      deal: "Regardez vos cartes",
      night: "Le village dort",
      nightHint: "Tout se passe maintenant en secret.",
      day: "Le village est réveillé",
      dayHint: "Écoutez le meneur de jeu.",
      voted: (done: number, all: number) => `Votes : ${done} sur ${all}`,
    },
  },
  unmoderated,
  unmoderatedSetup,
  werewolf,
  refusals,
  library: {
    kinds: {
      role: {
        title: "Mes rôles",
        save: (name: string) => `Enregistrer le rôle « ${name} »`,
        hint: "Pour les parties avec un meneur.",
      },
    },
  },
});
