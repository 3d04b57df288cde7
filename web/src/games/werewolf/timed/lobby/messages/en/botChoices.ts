export const botChoices = {
  role: "Your role",
  anyRole: "Any role",
  title: "Bots",
  kinds: {
    quiet: { label: "Silent", hint: "They vote, but never speak." },
    casual: { label: "Casual", hint: "They talk, and are easy to fool." },
    talking: { label: "Sharp", hint: "They argue, bluff and catch lies." },
  },
};
