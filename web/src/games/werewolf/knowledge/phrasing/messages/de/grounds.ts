import type { Grounds } from "../../lines.ts";

export const grounds: Grounds = {
  today: "heute",
  onDay: (turn) => `an Tag ${turn}`,
  plain: {
    "confessed": (
      { name, when },
    ) => [
      `${name} hat ${when} zugegeben, ein Wolf zu sein.`,
      `„Ich bin ein Wolf“, sagte ${name} ${when}.`,
      `Das Geständnis ${when} haben alle gehört.`,
    ],
    "changed-claim": (
      { name, When, identity },
    ) => [
      `${When} war ${name} ${identity}, und nun etwas anderes.`,
      `${name} wollte ${identity} sein und erzählt jetzt was anderes.`,
      `Erst ${identity}, dann eine andere Rolle? Eins war gelogen.`,
    ],
    "two-reports": (
      { name, turn },
    ) => [
      `${name} hat für Nacht ${turn} mehrfach berichtet.`,
      `Niemand bekommt in Nacht ${turn} mehrere Ergebnisse.`,
      `Die Berichte für Nacht ${turn} können nicht alle stimmen.`,
    ],
    "false-claim": (
      { name, other, identity },
    ) => [
      `${name} kann nicht ${identity} sein. Das war ${other}.`,
      `Die Karte hat gezeigt: ${other} war ${identity}.`,
      `${other} war ${identity}, also stimmt diese Rolle nicht.`,
    ],
    "none-left": (
      { name, identity },
    ) => [
      `Für ${name} ist keine solche Karte mehr übrig.`,
      `Zählt die Karten: ${name} kann nicht ${identity} sein.`,
      "Alle Karten mit dieser Rolle liegen offen.",
    ],
    "false-report": (
      { name, other, turn },
    ) => [
      `Der Bericht über ${other} passte nicht zur Karte.`,
      `${name} lag bei ${other} in Nacht ${turn} falsch.`,
      `Wir sahen die Karte von ${other}, und der Bericht war falsch.`,
    ],
    "named-wolf": (
      { other, turn },
    ) => [
      `${other} hat dort in Nacht ${turn} einen Wolf gefunden.`,
      `Der Bericht von ${other} für Nacht ${turn} sagt: Wolf.`,
      `Denkt daran, was ${other} für Nacht ${turn} berichtet hat.`,
    ],
    "rival-claim": (
      { name, other, identity },
    ) => [
      `Auch ${other} will ${identity} sein.`,
      `${name} und ${other} können nicht beide ${identity} sein.`,
      `Ich glaube, in Wahrheit ist ${other} ${identity}.`,
    ],
    "backed-wolf": (
      { name, other, turn },
    ) => [
      `An Tag ${turn} bürgte ${name} für ${other}, einen Wolf.`,
      `${name} vertraute ${other} an Tag ${turn}, und ${other} war ein Wolf.`,
      `Wer sprach an Tag ${turn} für den Wolf ${other}?`,
    ],
    "spared-wolf": (
      { name, other, turn },
    ) => [
      `An Tag ${turn} stimmte ${name} nicht gegen den Wolf ${other}.`,
      `${other} haben wir an Tag ${turn} ohne ${name} erwischt.`,
      `Diese Stimme an Tag ${turn} schonte ${other}, einen Wolf.`,
    ],
    "voted-out-innocent": (
      { name, other, turn },
    ) => [
      `An Tag ${turn} wählte ${name} ${other} raus, und das war kein Wolf.`,
      `${name} half an Tag ${turn}, ${other} zu Unrecht rauszuwählen.`,
      `Diese Stimme an Tag ${turn} traf ${other}, ganz ohne Schuld.`,
    ],
    "victim-accused": (
      { name, other, turn },
    ) => [
      `${other} beschuldigte ${name} an Tag ${turn} und starb in der Nacht.`,
      `An Tag ${turn} nannte ${other} ${name}. Am Morgen war ${other} tot.`,
      `${other} hat den Verdacht gegen ${name} an Tag ${turn} nicht überlebt.`,
    ],
    "broke-word": (
      { name, other, turn },
    ) => [
      `An Tag ${turn} nannte ${name} ${other} und stimmte dann anders.`,
      `${name} wollte an Tag ${turn} gegen ${other} stimmen und tat es nicht.`,
      `Was wurde an Tag ${turn} aus der Stimme gegen ${other}?`,
    ],
    "voted-against-me": (
      { name, turn },
    ) => [
      `${name} hat an Tag ${turn} gegen mich gestimmt.`,
      `Die Stimme gegen mich an Tag ${turn} vergesse ich nicht.`,
      `An Tag ${turn} wollte ${name} mich loswerden.`,
    ],
    "accused-me": (
      { name, when, When },
    ) => [
      `${name} hat mich ${when} beschuldigt.`,
      `${When} zeigte ${name} auf mich, und ich bin kein Wolf.`,
      `Mich ${when} anzugehen, passt zu einem Wolf.`,
    ],
    "declined": (
      { name, when, When },
    ) => [
      `${name} wollte ${when} keine Rolle nennen.`,
      `${When} bekamen wir von ${name} keine Rolle zu hören.`,
      `Warum ${when} die Rolle verschweigen?`,
    ],
    "groundless": (
      { name, other, when, When },
    ) => [
      `${When} beschuldigte ${name} ${other} ohne Beweis.`,
      `${name} ging ${when} nur aus Gefühl auf ${other} los.`,
      `Hinter dem Angriff auf ${other} ${when} steckte nichts.`,
    ],
    "silent": (
      { name },
    ) => [
      `${name} hat bisher kein Wort gesagt.`,
      `Von ${name} kam noch kein Ton.`,
      "Dieses Schweigen gefällt mir nicht.",
    ],
    "cleared": (
      { name, other, turn },
    ) => [
      `${other} hat ${name} in Nacht ${turn} entlastet.`,
      `Das sagt der Bericht von ${other} für Nacht ${turn}.`,
      `${other} bürgt seit Nacht ${turn} für ${name}.`,
    ],
    "sole-claim": (
      { name, identity },
    ) => [
      `Niemand sonst will ${identity} sein.`,
      `${name} will ${identity} sein, und niemand widerspricht.`,
      `Nur ${name} will ${identity} sein.`,
    ],
    "voted-for-wolf": (
      { name, other, turn },
    ) => [
      `An Tag ${turn} stimmte ${name} gegen den Wolf ${other}.`,
      `${name} wollte ${other} an Tag ${turn} raus, und ${other} war ein Wolf.`,
      `Die Stimme gegen ${other} an Tag ${turn} traf einen Wolf.`,
    ],
    "wolf-voted-against": (
      { name, other, turn },
    ) => [
      `Der Wolf ${other} stimmte an Tag ${turn} gegen ${name}.`,
      `An Tag ${turn} wollte ${other} ${name} raus, und ${other} war ein Wolf.`,
      `${other}, ein Wolf, ging an Tag ${turn} auf ${name} los.`,
    ],
  },
  firstHand: {
    "named-wolf": (
      { turn },
    ) => [
      `Ich habe dort in Nacht ${turn} selbst einen Wolf gefunden.`,
      `Ich weiß, was ich in Nacht ${turn} gefunden habe.`,
      `Ihr kennt meinen Bericht für Nacht ${turn}.`,
    ],
    "rival-claim": (
      { name, identity },
    ) => [
      `Ich bin ${identity}, also lügt ${name}.`,
      `${name} kann nicht ${identity} sein, denn das bin ich.`,
      `${name} hat mir die Rolle gestohlen.`,
    ],
    "cleared": (
      { turn },
    ) => [
      `Das weiß ich aus Nacht ${turn}.`,
      `Ihr kennt meinen Bericht für Nacht ${turn}.`,
      `Das habe ich in Nacht ${turn} selbst erfahren.`,
    ],
  },
  defence: {
    "cleared": (
      { other, turn },
    ) => [
      `${other} hat mich in Nacht ${turn} entlastet.`,
      `Frag ${other} nach Nacht ${turn}.`,
      `Der Bericht von ${other} für Nacht ${turn} entlastet mich.`,
    ],
    "sole-claim": (
      { identity },
    ) => [
      `Niemand sonst will ${identity} sein.`,
      `Ich bin ${identity}, und niemand bestreitet es.`,
      `Wer ist denn sonst ${identity}?`,
    ],
    "voted-for-wolf": (
      { other, turn },
    ) => [
      `Ich habe an Tag ${turn} gegen den Wolf ${other} gestimmt.`,
      `An Tag ${turn} wollte ich ${other} raus, einen Wolf.`,
      `Hätte ein Wolf an Tag ${turn} gegen ${other} gestimmt?`,
    ],
    "wolf-voted-against": (
      { other, turn },
    ) => [
      `Der Wolf ${other} hat an Tag ${turn} gegen mich gestimmt.`,
      `An Tag ${turn} wollte ${other} mich raus, und ${other} war ein Wolf.`,
      `Warum ging der Wolf ${other} an Tag ${turn} wohl auf mich los?`,
    ],
  },
};
