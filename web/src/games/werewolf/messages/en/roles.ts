import type { Role } from "../../../../protocol.gen.ts";

interface RoleText {
  name: string;
  /** As in "Ann was …". */
  identity: string;
  /** As it works with the default options. */
  power: string;
  goal: string;
}

const VILLAGE_GOAL = "You win when the last werewolf is dead.";
const WOLF_GOAL = "You win when the wolves take over the village.";

export const roles: Record<Role, RoleText> = {
  werewolf: {
    name: "Werewolf",
    identity: "a werewolf",
    power: "Picks a victim with the pack each night, and acts innocent by day.",
    goal: WOLF_GOAL,
  },
  "big-bad-wolf": {
    name: "Big Bad Wolf",
    identity: "the big bad wolf",
    power: "Hunts with the pack, then eats a second victim, as long as no wolf has died.",
    goal: WOLF_GOAL,
  },
  "vile-father-of-wolves": {
    name: "Vile Father of Wolves",
    identity: "the vile father of wolves",
    power: "Hunts with the pack. Once a game, can turn its victim into a wolf instead.",
    goal: WOLF_GOAL,
  },
  "white-werewolf": {
    name: "White Werewolf",
    identity: "the white werewolf",
    power: "Hunts with the pack, and on some nights may secretly eat another wolf.",
    goal: "You win alone by being the last one alive.",
  },
  villager: {
    name: "Villager",
    identity: "a villager",
    power: "Has no magic: only sharp eyes, a loud voice and a vote.",
    goal: VILLAGE_GOAL,
  },
  "villager-villager": {
    name: "Villager-Villager",
    identity: "the villager-villager",
    power: "Has no magic and no secret: everyone knows this role from the start.",
    goal: VILLAGE_GOAL,
  },
  seer: {
    name: "Seer",
    identity: "the seer",
    power: "Learns one player’s true role each night.",
    goal: VILLAGE_GOAL,
  },
  cupid: {
    name: "Cupid",
    identity: "Cupid",
    power: "Picks two lovers on the first night. If one dies, so does the other.",
    goal: VILLAGE_GOAL,
  },
  witch: {
    name: "Witch",
    identity: "the witch",
    power: "Has one potion to save the wolves’ victim, and one to poison anyone.",
    goal: VILLAGE_GOAL,
  },
  hunter: {
    name: "Hunter",
    identity: "the hunter",
    power: "On dying, fires one last shot and takes someone along.",
    goal: VILLAGE_GOAL,
  },
  "little-girl": {
    name: "Little Girl",
    identity: "the little girl",
    power:
      "May peek at the wolves as they hunt, through her fingers or on her phone, but they may catch her. The guard cannot save her.",
    goal: VILLAGE_GOAL,
  },
  guard: {
    name: "Guard",
    identity: "the guard",
    power: "Protects one player from the pack each night, but not the same one twice in a row.",
    goal: VILLAGE_GOAL,
  },
  ancient: {
    name: "Ancient",
    identity: "the ancient",
    power:
      "Survives the wolves’ first bite. If the village kills the ancient, it loses its powers.",
    goal: VILLAGE_GOAL,
  },
  scapegoat: {
    name: "Scapegoat",
    identity: "the scapegoat",
    power:
      "Takes the blame and dies when a vote is tied, then picks who may not vote the next day.",
    goal: VILLAGE_GOAL,
  },
  idiot: {
    name: "Idiot",
    identity: "the idiot",
    power: "Is forgiven the first time the village votes them out, but never votes again.",
    goal: VILLAGE_GOAL,
  },
  "two-sisters": {
    name: "Two Sisters",
    identity: "one of the two sisters",
    power: "The sisters know each other, and wake on some nights to make plans.",
    goal: VILLAGE_GOAL,
  },
  "three-brothers": {
    name: "Three Brothers",
    identity: "one of the three brothers",
    power: "The brothers know each other, and wake on some nights to make plans.",
    goal: VILLAGE_GOAL,
  },
  fox: {
    name: "Fox",
    identity: "the fox",
    power:
      "May sniff three neighbours each night to learn if a wolf is among them. A miss ends the power.",
    goal: VILLAGE_GOAL,
  },
  "bear-tamer": {
    name: "Bear Tamer",
    identity: "the bear tamer",
    power: "Has a bear that growls at dawn if a wolf sits next to its tamer.",
    goal: VILLAGE_GOAL,
  },
  "stuttering-judge": {
    name: "Stuttering Judge",
    identity: "the stuttering judge",
    power: "Can give a secret sign to make the village vote a second time that day.",
    goal: VILLAGE_GOAL,
  },
  "rusty-sword-knight": {
    name: "Rusty Sword Knight",
    identity: "the rusty sword knight",
    power: "If eaten, wounds the first wolf to the left, who dies at the end of the day.",
    goal: VILLAGE_GOAL,
  },
  thief: {
    name: "Thief",
    identity: "the thief",
    power: "On the first night, may swap this role for one of the spare cards.",
    goal: "You win as the role that you take, or with the village if you take none.",
  },
  "wild-child": {
    name: "Wild Child",
    identity: "the wild child",
    power: "Picks a role model on the first night, and turns into a wolf if the model dies.",
    goal: "You win with the village, or with the wolves once you are one.",
  },
  "dog-wolf": {
    name: "Dog-Wolf",
    identity: "the dog-wolf",
    power: "Chooses on the first night: be the village’s loyal dog, or run with the wolves.",
    goal: "You win with the side that you choose.",
  },
  angel: {
    name: "Angel",
    identity: "the angel",
    power: "Makes the game start with a vote, and hopes to lose it.",
    goal:
      "You win alone if that vote or the first night’s wolves get you. If not, help the village.",
  },
  "pied-piper": {
    name: "Pied Piper",
    identity: "the pied piper",
    power: "Charms more players with a magic tune each night.",
    goal: "You win alone when everyone else alive is charmed.",
  },
  raven: {
    name: "Raven",
    identity: "the raven",
    power: "May mark a player each night, who starts the next vote with extra votes against them.",
    goal: VILLAGE_GOAL,
  },
  actor: {
    name: "Actor",
    identity: "the actor",
    power:
      "Each night, may play one of the spare roles until the next night. Each card works once.",
    goal: VILLAGE_GOAL,
  },
  "devoted-servant": {
    name: "Devoted Servant",
    identity: "the devoted servant",
    power: "May take over the role of a player who has just died, before it is shown.",
    goal: "You win with the village, or as the role that you take over.",
  },
  "prejudiced-manipulator": {
    name: "Prejudiced Manipulator",
    identity: "the prejudiced manipulator",
    power: "Belongs to one of the village’s two groups, and schemes against the other.",
    goal: "You win alone if you outlive the whole other group.",
  },
};
