import type { talk as english } from "../en/talk.ts";

export const talk: typeof english = {
  label: "Ce qui se dit",
  say: "Prendre la parole",
  botsCannotHear:
    "Les robots ne vous entendent pas. Touche « Prendre la parole » pour leur parler.",
  byABot: "dit par un robot",
  said: (name, text) => `${name} : « ${text} »`,
  board: "Qui a dit quoi",
  claimsLabel: "Rôles annoncés",
  noClaims: "Personne n’a encore annoncé de rôle.",
  claims: (role) => `${role} ?`,
  claimedBy: (name, role) => `${name} se dit : ${role}`,
  lies: "Qui a menti",
  noLies: "Personne n’a menti sur un rôle ou sur une nuit.",
  liar: (name, identity) => `${name} était ${identity}, et a menti :`,
  wasALie: "C’était un mensonge.",
};
