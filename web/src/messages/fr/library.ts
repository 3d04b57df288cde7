import type { library as english } from "../en/library.ts";
import { plural } from "./grammar.ts";

export const library: typeof english = {
  title: "Ma bibliothèque",
  intro:
    "Garde ici tes paquets, tes réglages, tes rôles et tes listes de joueurs. Pour en enregistrer ou en utiliser, ouvre Ma bibliothèque dans un salon dont tu es l’hôte.",
  guestHint:
    "Ta bibliothèque n’existe que dans ce navigateur. Connecte-toi sur l’accueil pour l’avoir partout.",
  kinds: {
    setup: {
      title: "Réglages",
      save: () => "Enregistrer ces réglages",
      hint: "Le jeu avec ses rôles, ses règles maison et ses paquets.",
    },
    players: {
      title: "Listes de joueurs",
      save: () => "Enregistrer la liste des joueurs",
      hint:
        "Tout le monde ici sauf toi. Quand tu utilises la liste, chacun reçoit une place sans téléphone.",
      entries: (count) => plural(count, { one: "# nom", other: "# noms" }),
    },
    deck: {
      title: "Paquets",
      save: (name) => `Enregistrer le paquet « ${name} »`,
      hint: "Avec toutes ses cartes.",
      entries: (count) => plural(count, { one: "# carte", other: "# cartes" }),
    },
    role: {
      title: "Mes rôles",
      save: (name: string) => `Enregistrer le rôle « ${name} »`,
      hint: "Pour les parties avec un meneur.",
    },
  },
  name: "Nom",
  save: "Enregistrer",
  replace: "Remplacer l’ancien",
  saved: (name) => `« ${name} » est dans ta bibliothèque.`,
  use: "Utiliser",
  inUse: (name) => `Ce salon utilise maintenant « ${name} ».`,
  edit: (name) => `Modifier « ${name} »`,
  delete: "Supprimer",
  deleteWarning: "Cet élément quitte ta bibliothèque. Les salons gardent leur copie.",
  exportOne: "Exporter en fichier",
  exportAll: "Tout exporter",
  import: "Importer un fichier",
  onlyForHosts: "Sur ce serveur, seuls les hôtes peuvent importer un fichier.",
  importNow: "Importer",
  imported: (added, had) =>
    plural(added, { one: "# élément ajouté.", other: "# éléments ajoutés." }) +
    (had ? ` Tu en avais déjà ${had}.` : ""),
  nothingImported: "Rien n’a été importé.",
  fileTooLarge: (most) => `Ce fichier est trop gros. Une bibliothèque contient jusqu’à ${most} Mo.`,
  fullness: (items, mostItems, size, mostSize) =>
    `${items} éléments sur ${mostItems}, ${size} Mo sur ${mostSize}`,
};
