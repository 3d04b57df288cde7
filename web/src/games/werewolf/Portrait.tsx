import type { Role } from "../../protocol.gen.ts";
import { Picture, type Shape } from "../../ui/Picture.tsx";
import { cardBack } from "./art/cardBack.ts";
import { ghost } from "./art/ghost.ts";
import { hunter } from "./art/hunter.ts";
import { seer } from "./art/seer.ts";
import { sunrise } from "./art/sunrise.ts";
import { villager } from "./art/villager.ts";
import { werewolf } from "./art/werewolf.ts";
import { witch } from "./art/witch.ts";
import "./Portrait.css";

type Subject = Role | "cardBack" | "ghost" | "sunrise";

const ART: Record<Subject, Shape[]> = {
  cardBack,
  ghost,
  hunter,
  seer,
  sunrise,
  villager,
  werewolf,
  witch,
};

export function Portrait({ of, size }: { of: Subject; size: "small" | "medium" | "large" }) {
  return <Picture class={`portrait portrait-${size}`} shapes={ART[of]} />;
}
