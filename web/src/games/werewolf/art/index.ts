import type { Role } from "../../../protocol.gen.ts";
import type { Shape } from "../../../ui/shapes.ts";
import { actor } from "./actor.ts";
import { ancient } from "./ancient.ts";
import { angel } from "./angel.ts";
import { bearTamer } from "./bearTamer.ts";
import { bigBadWolf } from "./bigBadWolf.ts";
import { cardBack } from "./cardBack.ts";
import { cupid } from "./cupid.ts";
import { dogWolf } from "./dogWolf.ts";
import { fox } from "./fox.ts";
import { ghost } from "./ghost.ts";
import { guard } from "./guard.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { judge } from "./judge.ts";
import { knight } from "./knight.ts";
import { littleGirl } from "./littleGirl.ts";
import { manipulator } from "./manipulator.ts";
import { piedPiper } from "./piedPiper.ts";
import { raven } from "./raven.ts";
import { scapegoat } from "./scapegoat.ts";
import { seer } from "./seer.ts";
import { servant } from "./servant.ts";
import { sheriff } from "./sheriff.ts";
import { sunrise } from "./sunrise.ts";
import { thief } from "./thief.ts";
import { threeBrothers } from "./threeBrothers.ts";
import { twoSisters } from "./twoSisters.ts";
import { vileFather } from "./vileFather.ts";
import { villager } from "./villager.ts";
import { villagerVillager } from "./villagerVillager.ts";
import { werewolf } from "./werewolf.ts";
import { whiteWerewolf } from "./whiteWerewolf.ts";
import { wildChild } from "./wildChild.ts";
import { witch } from "./witch.ts";

export type Subject = Role | "cardBack" | "ghost" | "sheriff" | "sunrise";

export const ART: Record<Subject, Shape[]> = {
  actor,
  ancient,
  angel,
  "bear-tamer": bearTamer,
  "big-bad-wolf": bigBadWolf,
  cardBack,
  cupid,
  "dog-wolf": dogWolf,
  fox,
  ghost,
  guard,
  hunter,
  idiot,
  "stuttering-judge": judge,
  "rusty-sword-knight": knight,
  "little-girl": littleGirl,
  "prejudiced-manipulator": manipulator,
  "pied-piper": piedPiper,
  raven,
  scapegoat,
  seer,
  "devoted-servant": servant,
  sheriff,
  sunrise,
  thief,
  "three-brothers": threeBrothers,
  "two-sisters": twoSisters,
  "vile-father-of-wolves": vileFather,
  villager,
  "villager-villager": villagerVillager,
  werewolf,
  "white-werewolf": whiteWerewolf,
  "wild-child": wildChild,
  witch,
};
