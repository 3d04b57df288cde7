import type { Cause } from "../../../../protocol.gen.ts";
import type { werewolf as english } from "../en/werewolf.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";
import { roles } from "./roles.ts";

const deaths: typeof english.deaths = {
  secret: (name) => `${name} ist in der Nacht gestorben`,
  pack: (name) => `${name} wurde von den Wölfen gefressen`,
  "big-bad-wolf": (name) => `${name} wurde vom großen bösen Wolf gefressen`,
  "white-werewolf": (name) => `${name} wurde vom weißen Werwolf gefressen`,
  witch: (name) => `${name} wurde vergiftet`,
  hunter: (name) => `${name} wurde vom Jäger erschossen`,
  vote: (name) => `${name} wurde rausgewählt`,
  tie: (name) => `${name} musste für den Gleichstand büßen`,
  sheriff: (name) => `${name} wurde im Stichentscheid vom Hauptmann rausgewählt`,
  cupid: (name) => `${name} ist an gebrochenem Herzen gestorben`,
  "rusty-sword-knight": (name) => `${name} ist an der rostigen Klinge gestorben`,
  ancient: (name) => `${name} ist mit dem Alten gestorben`,
  left: (name) => `${name} hat das Dorf verlassen`,
};

function death(name: string, cause: Cause | null): string {
  const known: Partial<Record<Cause | "secret", (name: string) => string>> = deaths;
  return (known[cause ?? "secret"] ?? deaths.secret)(name);
}

export const werewolf: typeof english = {
  roles,
  deaths,
  death,
  victories: {
    villagers: { title: "Das Dorf gewinnt!", reason: "Der letzte Werwolf ist tot." },
    werewolves: { title: "Die Werwölfe gewinnen!", reason: "Niemand hält das Rudel mehr auf." },
    lovers: { title: "Die Verliebten gewinnen!", reason: "Gemeinsam haben sie alle überlebt." },
    angel: { title: "Der Engel gewinnt!", reason: "So früh zu gehen war genau der Plan." },
    "pied-piper": {
      title: "Der Flötenspieler gewinnt!",
      reason: "Alle tanzen nach seiner Pfeife.",
    },
    "white-werewolf": {
      title: "Der weiße Werwolf gewinnt!",
      reason: "Sonst ist niemand übrig, nicht mal das Rudel.",
    },
    "prejudiced-manipulator": {
      title: "Der verbitterte Greis gewinnt!",
      reason: "Die ganze andere Gruppe ist fort.",
    },
    nobody: { title: "Niemand gewinnt", reason: "Im Dorf ist keine Menschenseele mehr." },
  },
  night: (turn) => `Nacht ${turn}`,
  day: (turn) => `Tag ${turn}`,
  players: "Mitspielende",
  stranger: "Jemand",
  cast: "Die Rollen",
  copies: (count) => `×${count}`,
  was: (name, role) => `${name} war ${roles[role].identity}.`,
  is: (name, role) => `${name} ist ${roles[role].identity}.`,
  obituary: (name, cause, role) => death(`${name}, ${roles[role].identity},`, cause) + ".",

  myRole: "Meine Rolle",
  yourCard: "Deine geheime Rolle",
  holdToPeek: "Zum Spicken halten oder tippen",
  pack: (names) => names.length ? `Dein Rudel: ${list(names)}.` : "Du jagst allein.",
  healingPotion: (left) => left ? "Heiltrank: bereit." : "Heiltrank: verbraucht.",
  poison: (left) => left ? "Gifttrank: bereit." : "Gifttrank: verbraucht.",

  dead: "Tot",
  youAreDead: "Du bist tot",
  deadHint: "Kein Wort zu den Lebenden!",
  deadMayStillWin: "Bleib da und spuke im Dorf. Gewinnt deine Seite, gewinnst du mit.",
  watching: "Du schaust zu",
  watchingHint: "Im nächsten Spiel bekommst du eine Karte.",
  youWon: "Du hast gewonnen",
  youLost: "Diesmal hast du verloren",

  tally: "Stimmen",
  votes: (count) => plural(count, { one: "# Stimme", other: "# Stimmen" }),
  voters: (names) => list(names),
  channels: { day: "Dorf-Chat", wolves: "Rudel-Chat", lovers: "Liebes-Chat", dead: "Geister-Chat" },
};
