import type { messages as english } from "../en/index.ts";

export const messages: typeof english = {
  soundCheck: {
    title: "Tonprobe",
    choose:
      "Nachts schließen alle die Augen, und ein Gerät ruft die Rollen auf. Tippe am Fernseher oder Laptop auf „Ton einschalten“, oder lass dieses Handy erzählen.",
    onTheTv: "Der Fernseher erzählt. Tippe dort auf „Ton testen“, um eine Probe zu hören.",
    onThisPhone: "Dieses Handy erzählt. Stell es laut und lass diese Seite die ganze Nacht offen.",
    sample: "Probe abspielen",
    question: "Haben es alle gehört?",
    yes: "Ja, Spiel starten",
    noVoice:
      "Musik, aber keine Stimme? Installiere in den Spracheinstellungen des Geräts eine deutsche Stimme, oder schalte es stumm und lass ein anderes erzählen. Du kannst auch „Nachts Augen zu“ ausschalten.",
    without: "Ohne Erzähler starten",
  },
};
