export const chat = {
  title: "Chat",
  room: "Room chat",
  message: "Message",
  send: "Send",
  empty: "Nobody has said a word yet.",
  closed: "Hush! You cannot chat just now.",
  switchTo: (channel: string) => `Switch to ${channel}`,
};
