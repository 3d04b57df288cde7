import type { account as english } from "../en/account.ts";

export const account: typeof english = {
  title: "Mon compte",
  signIn: "Se connecter",
  why:
    "Il ne faut jamais de compte pour jouer. Avec un compte, tu retrouves ta bibliothèque, tes salons et tes anciennes parties sur tout appareil. Tout ce que tu as ici te suit.",
  hasOne: "J’ai un compte",
  isNew: "Je n’en ai pas",
  name: "Nom du compte",
  password: "Mot de passe",
  passwordHint: "Au moins 6 caractères.",
  create: "Créer mon compte",
  forgotten:
    "Si tu oublies ton mot de passe, la personne qui gère ce serveur peut le réinitialiser.",
  notEncrypted:
    "Cette connexion n’est pas chiffrée. Choisis un mot de passe que tu n’utilises pas ailleurs.",
  signedInAs: (name) => `Tu utilises le compte de ${name}.`,
  signOut: "Se déconnecter",
  signedOut: "Cet appareil est déconnecté.",
  signOutEverywhere: "Se déconnecter partout",
  signOutWarning: "Tous les appareils seront déconnectés, celui-ci aussi.",
  changePassword: "Changer de mot de passe",
  oldPassword: "Mot de passe actuel",
  newPassword: "Nouveau mot de passe",
  savePassword: "Enregistrer le mot de passe",
  passwordChanged: "Ton mot de passe est changé. Tes autres appareils sont déconnectés.",
  delete: "Supprimer mon compte",
  deleteWarning:
    "Ta bibliothèque, tes places, tes scores et tes anciennes parties seront supprimés. C’est définitif.",
  deleteForGood: "Supprimer pour de bon",
  deleted: "Ton compte est supprimé.",
};
