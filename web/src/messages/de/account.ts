import type { account as english } from "../en/account.ts";

export const account: typeof english = {
  title: "Mein Konto",
  signIn: "Anmelden",
  why:
    "Zum Spielen brauchst du nie ein Konto. Mit einem Konto hast du deine Sammlung, Räume und früheren Spiele auf jedem Gerät. Alles, was du hier hast, kommt mit.",
  hasOne: "Ich habe ein Konto",
  isNew: "Ich bin neu",
  name: "Kontoname",
  password: "Passwort",
  passwordHint: "Mindestens 6 Zeichen.",
  create: "Konto anlegen",
  forgotten: "Wenn du dein Passwort vergisst, kann es zurücksetzen, wer diesen Server betreibt.",
  notEncrypted:
    "Diese Verbindung ist nicht verschlüsselt. Nimm ein Passwort, das du sonst nirgends nutzt.",
  signedInAs: (name) => `Du bist als ${name} angemeldet.`,
  signOut: "Abmelden",
  signedOut: "Du bist abgemeldet.",
  signOutEverywhere: "Überall abmelden",
  signOutWarning: "Alle Geräte werden abgemeldet, auch dieses.",
  changePassword: "Passwort ändern",
  oldPassword: "Bisheriges Passwort",
  newPassword: "Neues Passwort",
  savePassword: "Neues Passwort speichern",
  passwordChanged: "Dein Passwort ist geändert. Deine anderen Geräte sind abgemeldet.",
  delete: "Konto löschen",
  deleteWarning:
    "Deine Sammlung, Plätze, Punkte und früheren Spiele werden gelöscht. Das lässt sich nicht rückgängig machen.",
  deleteForGood: "Endgültig löschen",
  deleted: "Dein Konto ist gelöscht.",
};
