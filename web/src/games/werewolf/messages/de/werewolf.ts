import type { Cause } from "../../../../protocol.gen.ts";
import type { werewolf as english } from "../en/werewolf.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";
import { roles, tables } from "./roles/index.ts";

function death(name: string, cause: Cause | null): string {
  return (tables.deaths[cause ?? "secret"] ?? tables.deaths.secret)(name);
}

export const werewolf: typeof english = {
  death,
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
