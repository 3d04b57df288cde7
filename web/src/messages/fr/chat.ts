import type { chat as english } from "../en/chat.ts";

export const chat: typeof english = {
  title: "Chat",
  room: "Chat du salon",
  message: "Message",
  send: "Envoyer",
  empty: "Personne n’a encore dit un mot.",
  closed: "Chut ! Tu ne peux pas écrire pour l’instant.",
  switchTo: (channel) => `Passer à « ${channel} »`,
};
