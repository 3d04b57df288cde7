import type { Spoke, Statement } from "../../../../protocol.gen.ts";
import type { NameOf } from "../entries.ts";
import { wordsFor } from "../../messages/index.ts";
import { wordsOf } from "../../messages/roleWords.ts";
import type { Cited, Lines } from "./lines.ts";
import { t } from "./messages/index.ts";

type Choose = (line: string, wordings: string[]) => string;

/** A statement in the words that a person has picked from the sheet. */
export function plainly(statement: Statement, nameOf: NameOf) {
  const { kind, player, role, power, night, foundWolf, reason, asksFor } = statement;
  const { says, reasons } = t.saying;
  if (kind === "decline") return says.decline;
  if (kind === "claim") return says.claim(wordsOf(role!).identity);
  const name = nameOf(player!);
  if (kind === "report") return wordsFor(`report:${power!}`)!.says(name, night!, !!foundWolf);
  if (asksFor === "suspect") return says.askSuspect(name);
  const opinion = says[kind as "suspect" | "trust" | "vote" | "ask"](name);
  return reason ? `${opinion} ${reasons[reason as keyof typeof reasons]}` : opinion;
}

/**
 * Gives the words of a game's statements, which must be asked for in order. Each line goes through
 * its wordings in turn, so that none comes twice running, and every screen shows the same one.
 */
export function phraser(nameOf: NameOf) {
  const uses = new Map<string, number>();
  return (spoke: Spoke) => {
    if (!spoke.voice) return plainly(spoke.statement, nameOf);
    return inCharacter(spoke, nameOf, (line, wordings) => {
      const use = uses.get(line) ?? spoke.turn + (spoke.statement.player ?? spoke.speaker);
      uses.set(line, use + 1);
      return wordings[use % wordings.length]!;
    });
  };
}

function inCharacter(spoke: Spoke, nameOf: NameOf, choose: Choose) {
  const { speaker, statement, voice } = spoke;
  const { kind, player, role, reason, cites, asksFor } = statement;
  const name = nameOf(player ?? speaker), other = nameOf(cites?.player ?? speaker);

  function say<Line extends keyof Lines>(line: Line, ...parts: Parameters<Lines[Line]>) {
    const wordings = t.voices[voice!][line] as (...parts: unknown[]) => string[];
    return choose(`${voice}/${line}`, wordings(...parts));
  }

  function because() {
    if (!reason || reason === "agree") return "";
    if (reason === "hunch") return ` ${say("hunch")}`;
    const { plain, firstHand, defence, today, onDay } = t.grounds;
    const own = kind === "deny" ? defence : cites?.player === speaker ? firstHand : {};
    const identity = cites?.role ? wordsOf(cites.role).identity : "";
    const turn = cites?.turn ?? spoke.turn, when = turn === spoke.turn ? today : onDay(turn);
    const When = when[0]!.toUpperCase() + when.slice(1);
    const cited: Cited = { name, other, turn, identity, when, When };
    return ` ${choose(reason, { ...plain, ...own }[reason](cited))}`;
  }

  switch (kind) {
    case "claim":
      return say("claim", wordsOf(role!).identity);
    case "report":
      return `${say("report")} ${plainly(statement, nameOf)}`;
    case "ask":
      return say(asksFor === "suspect" ? "askSuspect" : "askRole", name);
    case "decline":
      return say("decline");
    case "regret":
      return say(statement.foundWolf ? "fooled" : "wronged", name);
    default:
      return reason === "agree" ? say("agree", name, other) : say(kind, name) + because();
  }
}
