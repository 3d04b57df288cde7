import type { Grounds } from "../../lines.ts";

export const grounds: Grounds = {
  today: "today",
  onDay: (turn) => `on day ${turn}`,
  plain: {
    "confessed": (
      { name, when },
    ) => [
      `${name} owned up to being a wolf ${when}.`,
      `“I am a wolf”, ${name} told us ${when}.`,
      `We all heard the confession ${when}.`,
    ],
    "changed-claim": (
      { name, When, identity },
    ) => [
      `${When} ${name} was ${identity}, and now something else.`,
      `${name} claimed to be ${identity}, then changed the story.`,
      `First ${identity}, then another role? One was a lie.`,
    ],
    "two-reports": (
      { name, turn },
    ) => [
      `${name} gave more than one report for night ${turn}.`,
      `There is only one result a night, even on night ${turn}.`,
      `Those reports for night ${turn} can’t all be true.`,
    ],
    "false-claim": (
      { name, other, identity },
    ) => [
      `${name} can’t be ${identity}. That was ${other}.`,
      `The card showed that ${other} was ${identity}.`,
      `${other} was ${identity}, so that claim is false.`,
    ],
    "none-left": (
      { name, identity },
    ) => [
      `No card is left for ${name} to be ${identity}.`,
      `Count the cards: ${name} can’t be ${identity}.`,
      "Every card with that role is face up.",
    ],
    "false-report": (
      { name, other, turn },
    ) => [
      `The report on ${other} did not match the card.`,
      `${name} was wrong about ${other} on night ${turn}.`,
      `We saw what ${other} was, and the report was false.`,
    ],
    "named-wolf": (
      { other, turn },
    ) => [
      `${other} found a wolf there on night ${turn}.`,
      `The report from ${other} for night ${turn} says wolf.`,
      `Remember what ${other} reported for night ${turn}.`,
    ],
    "rival-claim": (
      { name, other, identity },
    ) => [
      `${other} claims to be ${identity} too.`,
      `${name} and ${other} can’t both be ${identity}.`,
      `I believe that ${other} is really ${identity}.`,
    ],
    "backed-wolf": (
      { name, other, turn },
    ) => [
      `On day ${turn}, ${name} vouched for ${other}, a wolf.`,
      `${name} trusted ${other} on day ${turn}, and ${other} was a wolf.`,
      `Who spoke up for the wolf ${other} on day ${turn}?`,
    ],
    "spared-wolf": (
      { name, other, turn },
    ) => [
      `On day ${turn}, ${name} didn’t vote against the wolf ${other}.`,
      `We caught ${other} on day ${turn}, without help from ${name}.`,
      `That vote on day ${turn} spared ${other}, a wolf.`,
    ],
    "voted-out-innocent": (
      { name, other, turn },
    ) => [
      `On day ${turn}, ${name} voted out ${other}, who was no wolf.`,
      `${name} helped to vote out poor ${other} on day ${turn}.`,
      `That vote on day ${turn} hit ${other}, an innocent.`,
    ],
    "victim-accused": (
      { name, other, turn },
    ) => [
      `${other} accused ${name} on day ${turn}, and died that night.`,
      `On day ${turn}, ${other} named ${name}. By dawn, ${other} was dead.`,
      `${other} did not survive accusing ${name} on day ${turn}.`,
    ],
    "broke-word": (
      { name, other, turn },
    ) => [
      `On day ${turn}, ${name} named ${other}, then voted otherwise.`,
      `${name} promised a vote against ${other} on day ${turn}, and switched.`,
      `What became of that vote against ${other} on day ${turn}?`,
    ],
    "voted-against-me": (
      { name, turn },
    ) => [
      `${name} voted against me on day ${turn}.`,
      `I remember that vote against me on day ${turn}.`,
      `On day ${turn}, ${name} wanted me out.`,
    ],
    "accused-me": (
      { name, when, When },
    ) => [
      `${name} accused me ${when}.`,
      `${When}, ${name} pointed at me, and I’m no wolf.`,
      `Going after me ${when} is what a wolf would do.`,
    ],
    "declined": (
      { name, when, When },
    ) => [
      `${name} would not name a role ${when}.`,
      `${When} we got no role out of ${name}.`,
      `Why hide your role ${when}?`,
    ],
    "groundless": (
      { name, other, when, When },
    ) => [
      `${When}, ${name} accused ${other} with no evidence.`,
      `${name} went after ${other} ${when}, on a mere feeling.`,
      `There was nothing behind that attack on ${other} ${when}.`,
    ],
    "silent": (
      { name },
    ) => [
      `${name} hasn’t said a word so far.`,
      `Not one word from ${name} yet.`,
      "All that silence worries me.",
    ],
    "cleared": (
      { name, other, turn },
    ) => [
      `${other} cleared ${name} on night ${turn}.`,
      `The report from ${other} for night ${turn} says so.`,
      `${other} vouches for ${name}, from night ${turn}.`,
    ],
    "sole-claim": (
      { name, identity },
    ) => [
      `Nobody else claims to be ${identity}.`,
      `${name} claims to be ${identity}, and nobody objects.`,
      `Only ${name} claims to be ${identity}.`,
    ],
    "voted-for-wolf": (
      { name, other, turn },
    ) => [
      `On day ${turn}, ${name} voted against the wolf ${other}.`,
      `${name} wanted ${other} out on day ${turn}, and ${other} was a wolf.`,
      `That vote against ${other} on day ${turn} hit a wolf.`,
    ],
    "wolf-voted-against": (
      { name, other, turn },
    ) => [
      `The wolf ${other} voted against ${name} on day ${turn}.`,
      `On day ${turn}, ${other} wanted ${name} out, and ${other} was a wolf.`,
      `${other}, a wolf, went for ${name} on day ${turn}.`,
    ],
  },
  firstHand: {
    "named-wolf": (
      { turn },
    ) => [
      `I found a wolf there myself, on night ${turn}.`,
      `I know what I found on night ${turn}.`,
      `You heard my report for night ${turn}.`,
    ],
    "rival-claim": (
      { name, identity },
    ) => [
      `I am ${identity}, so ${name} is lying.`,
      `${name} can’t be ${identity}, because I am.`,
      `${name} has stolen my role.`,
    ],
    "cleared": (
      { turn },
    ) => [
      `I know it from night ${turn}.`,
      `You heard my report for night ${turn}.`,
      `I learned that myself on night ${turn}.`,
    ],
  },
  defence: {
    "cleared": (
      { other, turn },
    ) => [
      `${other} cleared me on night ${turn}.`,
      `Ask ${other} about night ${turn}.`,
      `The report from ${other} for night ${turn} clears me.`,
    ],
    "sole-claim": (
      { identity },
    ) => [
      `Nobody else claims to be ${identity}.`,
      `I’m ${identity}, and nobody disputes it.`,
      `Who else is ${identity}, then?`,
    ],
    "voted-for-wolf": (
      { other, turn },
    ) => [
      `I voted against the wolf ${other} on day ${turn}.`,
      `On day ${turn} I wanted ${other} out, a wolf.`,
      `Would a wolf have voted against ${other} on day ${turn}?`,
    ],
    "wolf-voted-against": (
      { other, turn },
    ) => [
      `The wolf ${other} voted against me on day ${turn}.`,
      `On day ${turn}, ${other} wanted me out, and ${other} was a wolf.`,
      `Why would the wolf ${other} go for me on day ${turn}?`,
    ],
  },
};
