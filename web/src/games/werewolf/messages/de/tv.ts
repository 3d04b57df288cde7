import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  werewolf: {
    deal: "Seht euch eure Karten an",
    dealLine: "Die Karten sind verteilt. Seht sie euch an und zeigt sie niemandem.",
    night: "Das Dorf schläft",
    nightLine: "Die Nacht bricht herein, und das Dorf schläft ein.",
    nightHint: "Was jetzt geschieht, geschieht im Verborgenen.",
    day: "Das Dorf ist wach",
    dayHint: "Hört auf die Spielleitung.",
    discussLine: "Beratet euch. Wer von euch ist ein Werwolf?",
    voteLine: "Jetzt wird abgestimmt.",
    electLine: "Jetzt wird der Hauptmann gewählt.",
    voted: (done, all) => `Abgestimmt: ${done} von ${all}`,
  },
};
