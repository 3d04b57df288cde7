import { plural } from "../../../../messages/de/grammar.ts";
import type { awards as english } from "../en/awards.ts";

export const awards: typeof english = {
  title: "Auszeichnungen",
  awarded: (award, name) => `${award}: ${name}.`,
  each: {
    oracle: {
      title: "Weisester Geist",
      why: (points) =>
        plural(points, { one: "# Punkt aus dem Jenseits", other: "# Punkte aus dem Jenseits" }),
    },
    detective: {
      title: "Beste Spürnase",
      why: (bets) => plural(bets, { one: "# Wette gewonnen", other: "# Wetten gewonnen" }),
    },
    liar: { title: "Zähester Wolf", why: (_) => "Kein Wolf lebte länger" },
    wronged: {
      title: "Zu Unrecht verdächtigt",
      why: (votes) =>
        plural(votes, {
          one: "Kein Wolf, und doch # Stimme",
          other: "Kein Wolf, und doch # Stimmen",
        }),
    },
    "sharp-eye": {
      title: "Schärfster Blick",
      why: (votes) =>
        plural(votes, { one: "# Stimme gegen einen Wolf", other: "# Stimmen gegen Wölfe" }),
    },
    lucky: {
      title: "Glückspilz",
      why: (times) => plural(times, { one: "# Angriff überlebt", other: "# Angriffe überlebt" }),
    },
    "first-out": { title: "Zu früh gegangen", why: (_) => "Niemand starb früher" },
    survivor: {
      title: "Nicht totzukriegen",
      why: (votes) => plural(votes, { one: "# Stimme überlebt", other: "# Stimmen überlebt" }),
    },
    unsuspected: { title: "Unverdächtig", why: (_) => "Nie eine Stimme gegen sich" },
  },
};
