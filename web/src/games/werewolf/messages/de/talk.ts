import type { talk as english } from "../en/talk.ts";

export const talk: typeof english = {
  label: "Was gesagt wird",
  say: "Etwas sagen",
  botsCannotHear: "Bots hören euch nicht. Tippe auf „Etwas sagen“, um mit ihnen zu reden.",
  byABot: "von einem Bot gesagt",
  said: (name, text) => `${name}: „${text}“`,
  board: "Wer hat was gesagt?",
  claimsLabel: "Genannte Rollen",
  noClaims: "Noch hat niemand eine Rolle genannt.",
  claims: (role) => `${role}?`,
  claimedBy: (name, role) => `${name} sagt: ${role}`,
  lies: "Wer gelogen hat",
  noLies: "Niemand hat über eine Rolle oder eine Nacht gelogen.",
  liar: (name, identity) => `${name} war ${identity} und hat gelogen:`,
  wasALie: "Das war gelogen.",
};
