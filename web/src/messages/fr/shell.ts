import type { shell as english } from "../en/shell.ts";
import { list, plural } from "./grammar.ts";

export const shell: typeof english = {
  name: "Parlour",
  menu: "Menu",
  home: "Accueil",
  back: "Retour",
  close: "Fermer",
  cancel: "Annuler",
  rules: "Règles du jeu",
  history: "Historique",
  connecting: "Connexion…",
  loading: "Chargement…",
  reconnecting: "Reconnexion… On te garde ta place.",
  loadFailed: "Le jeu ne s’est pas chargé. Recharge la page pour réessayer.",
  reload: "Recharger",
  timeIsUp: "Temps écoulé",
  hurry: "Vite !",
  paused: "En pause",
  list,
  timeLeft: (seconds) =>
    plural(seconds, { one: "Il reste # seconde", other: "Il reste # secondes" }),
  duration: (seconds) => seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
  partFailed: "Le chargement a échoué. Recharge la page.",
};
