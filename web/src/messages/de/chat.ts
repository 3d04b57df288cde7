import type { chat as english } from "../en/chat.ts";

export const chat: typeof english = {
  title: "Chat",
  room: "Raum-Chat",
  message: "Nachricht",
  send: "Senden",
  empty: "Noch hat niemand einen Mucks gemacht.",
  closed: "Pst! Du kannst gerade nicht chatten.",
  switchTo: (channel) => `Zum ${channel}`,
};
