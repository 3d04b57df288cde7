import type { Task } from "../../messages/roleTables.ts";
import { t } from "../../../../messages/index.ts";
import type { Question, Role, Side } from "../../../../protocol.gen.ts";
import type { Unmoderated } from "./useUnmoderated.ts";

export function tileName({ view: { step }, nameOf }: Unmoderated, tile: number | null) {
  if (tile === null) return t.unmoderated.night.nobody;
  return step.isLettered ? t.unmoderated.night.letter(tile) : nameOf(tile);
}

/** What each pick of this step means to this player. A decoy has the same parts as a real task. */
export function tasksOf(game: Unmoderated): (Task & { options: string })[] {
  const { view: { step, me: secrets }, nameOf } = game;
  const text = t.unmoderated.cover;
  return Array.from({ length: step.picks ?? 0 }, (_, index) => {
    const question = secrets?.questions[index];
    if (!question) return { ...decoyOf(game, index), options: text.any };
    const task = text.tasks[question.ask](question.about.map(nameOf));
    return { ...task, options: optionsOf(game, question) };
  });
}

function decoyOf({ view: { step } }: Unmoderated, index: number) {
  const { decoys } = t.unmoderated.cover;
  if (index > 0) return decoys.spare(index + 1);
  if (step.kind === "burial") return decoys.mourn();
  return step.isLettered ? decoys.letter() : decoys.suspect();
}

/** Names the allowed tiles or the forbidden ones, whichever are fewer. */
function optionsOf(game: Unmoderated, { allowed, mayPass, letters }: Question) {
  const text = t.unmoderated.cover;
  const { tiles, isLettered } = game.view.step;
  const mayPickNobody = mayPass || allowed.length === 0;
  const isOpen = (tile: number | null) => tile === null ? mayPickNobody : allowed.includes(tile);
  const describe = (tile: number | null) => {
    const name = tileName(game, tile), meaning = tile !== null && letters[tile];
    return meaning ? text.meaning(name, meaningOf(meaning)) : name;
  };
  const open = [...tiles, null].filter(isOpen);
  const closed = [...tiles, null].filter((tile) => !isOpen(tile));
  if (isLettered || open.length <= closed.length) return text.only(open.map(describe));
  if (closed.length === 0) return text.any;
  return closed[0] === null ? text.anyPlayer : text.anyBut(closed.map(describe));
}

function meaningOf(letter: string) {
  return t.hollow.sides[letter as Side] ?? t.werewolf.roles[letter as Role].name;
}
