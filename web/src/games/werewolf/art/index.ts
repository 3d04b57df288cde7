import type { Role } from "../../../protocol.gen.ts";
import type { Shape } from "../../../ui/shapes.ts";
import { cupid, seer, werewolf } from "./emblems.ts";
import { loners } from "./loners.ts";
import { sideChangers } from "./sideChangers.ts";
import { symbols } from "./symbols.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

export type Subject = Role | keyof typeof symbols;

export const ART: Record<Subject, Shape[]> = {
  cupid,
  seer,
  werewolf,
  ...loners,
  ...sideChangers,
  ...symbols,
  ...villagers,
  ...wolves,
};
