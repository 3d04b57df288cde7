import { list } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleEntry.ts";
import { anyone, interval, secret, SHOULDERS, task } from "./phrases.ts";

export const loners = {
  "white-werewolf": {
    name: "White Werewolf",
    identity: "the white werewolf",
    power: "Hunts with the pack, and on some nights may secretly eat another wolf.",
    goal: "You win alone by being the last one alive. " +
      "If the last villager dies while another wolf is alive, you win with the pack.",
    "call:white-hunt": secret("The white werewolf", "White werewolf", "You may eat another wolf."),
    "task:white-hunt": task(
      "Do you kill another wolf?",
      "The wolf you pick dies tonight. The pack won’t know that it was you.",
    ),
    "play:white-hunt": ({ names }) => `The white werewolf attacked ${anyone(names)}.`,
    "death:white-werewolf": (name) => `${name} was eaten by the white werewolf`,
    "victory:white-werewolf": {
      title: "The white werewolf wins!",
      reason: "Nobody else is left, not even the pack.",
    },
    "option:whiteWerewolfInterval": "The white werewolf wakes",
    "value:whiteWerewolfInterval": interval,
    refusals: {
      "cannot-eat-self": "The white werewolf has to choose another wolf.",
      "must-eat-wolf": "The white werewolf eats only wolves.",
    },
  },
  angel: {
    name: "Angel",
    identity: "the angel",
    power: "Makes the game start with a vote, and hopes to lose it.",
    goal:
      "You win alone if you are voted out first, or eaten on the first night. If not, help the village.",
    "call:angel-vote": {
      title: "The opening vote",
      say: "An angel walks among us, so we begin with a vote. On three, point at someone.",
      onACall: { say: "An angel walks among us, so we begin with a vote." },
    },
    "victory:angel": {
      title: "The angel wins!",
      reason: "Leaving so soon was the plan all along.",
    },
    "villageCall:angel-vote": "Everyone votes, if there is an angel",
  },
  "pied-piper": {
    name: "Pied Piper",
    identity: "the pied piper",
    power: "Charms more players with a magic tune each night.",
    goal: "You win alone when everyone else alive is charmed. " +
      "Otherwise you win with your side.",
    "call:charm": secret("The pied piper", "Pied piper", "Point at those whom your music charms."),
    "call:meet-charmed": secret(
      "The charmed",
      "Charmed ones",
      "See who else hears the music.",
      SHOULDERS,
    ),
    "task:charm": task(
      "Who do you charm?",
      "Make every pick, or none counts. You win once all the others are charmed.",
    ),
    "play:meet-charmed": ({ actors }) => `The charmed woke: ${list(actors)}.`,
    "play:charm": ({ names }) => `The piper charmed ${anyone(names)}.`,
    "clue:charmed": ({ names }) => `Charmed by the piper: ${list(names)}.`,
    "rumour:charmed": ({ names }) => `The piper has charmed ${list(names)}.`,
    "death:pied-piper": null,
    "mark:charmed": "Charmed",
    "victory:pied-piper": {
      title: "The pied piper wins!",
      reason: "Everyone left dances to the piper’s tune.",
    },
    "topic:charmed": "The charmed",
    "option:charmsPerNight": "Players charmed each night",
    "option:piperPowerlessAsWolf": "Infection stops the piper",
    "hint:piperPowerlessAsWolf": "He can no longer charm, or win alone.",
    "option:revealCharmed": "Announce who is charmed",
    refusals: {
      "already-charmed": "That player is already charmed.",
      "cannot-charm-self": "The piper has to charm someone else.",
    },
  },
  "prejudiced-manipulator": {
    name: "Prejudiced Manipulator",
    identity: "the prejudiced manipulator",
    power: "The village is split into two groups. Belongs to one, and wants the other dead.",
    goal: "You win alone if everyone in the other group dies before you. " +
      "Otherwise you win with your side.",
    "victory:prejudiced-manipulator": {
      title: "The prejudiced manipulator wins!",
      reason: "The whole other group is gone.",
    },
    "option:manipulatorPowerlessAsWolf": "Infection stops the manipulator",
    refusals: {
      "group-too-small": ({ fewest }: { fewest: number }) =>
        `Each of the manipulator’s two groups needs at least ${fewest} players.`,
    },
  },
} satisfies RoleEntries;
