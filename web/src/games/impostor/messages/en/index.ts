import { plural } from "../../../../messages/en/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages = {
  impostor: {
    steps: { look: "The cards", vote: "The vote", guess: "Last chance", over: "Game over" },
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    addressed: (name: string, title: string) => `${name}: ${title}`,
    headlines: {
      look: "Everyone, look at your card.",
      clue: (name: string) => `Your word, ${name}.`,
      vote: "Who is the impostor?",
      guess: (name: string) => `${name} is the impostor!`,
    },
    hasLooked: "Waiting for the others",
    waiting: {
      look: "The first round starts when everyone is ready.",
      clue: "Listen well. Do they know the word?",
      vote: "Waiting for the last votes.",
      guess: "If they pick the right word, they still win.",
    },
    watching: "There is nothing to do on this phone for now.",
    status: { look: "Ready", clue: "Speaking", vote: "Voted" },
    insider: "Knew the word",
    card: {
      mine: "My card",
      label: "Your secret card",
      impostor: "Impostor",
      insiderAdvice: "This is the word. Show that you know it, but do not give it away.",
      impostorAdvice: "The others share a word. Listen, and pretend that you know it.",
      hint: (word: string) => `Pretend that you know the word. Your hint is “${word}”.`,
    },
    look: {
      title: "Look at your card",
      hint: "Let nobody else see it.",
      onlyOnce: "Take the phone, and let nobody else see. You can look only now.",
      done: "I have seen it",
      pass: "Done, pass the phone on",
    },
    clue: {
      say: "Say one word",
      type: "Type one word",
      hint: "It should fit the secret word, without giving it away.",
      label: "Your word",
      done: "I have said it",
      send: "Send my word",
    },
    vote: {
      title: "Who is the impostor?",
      hint: "Talk it over, then vote. If there is a tie, the impostor wins.",
    },
    guess: {
      title: "You are caught!",
      hint: "Pick the secret word, and you still win.",
      pick: "Pick a word",
      confirm: (word: string) => `It is “${word}”`,
    },
    results: {
      escaped: {
        title: "The impostor wins!",
        why: (name: string) => `It was ${name}, who got away.`,
      },
      guessed: {
        title: "The impostor wins!",
        why: (name: string) => `${name} was caught, but found the word.`,
      },
      caught: {
        title: "The impostor loses!",
        why: (name: string) => `${name} was caught, and did not find the word.`,
      },
      left: {
        title: "The impostor loses!",
        why: (name: string) => `It was ${name}, who has left.`,
      },
      "too-few": {
        title: "Nobody wins.",
        why: (name: string) => `Too many players have left. The impostor was ${name}.`,
      },
    },
    wrongGuess: (word: string) => `The guess was “${word}”.`,
    wordWas: (word: string) => `The word was “${word}”.`,
    noStory: "Typed words and the votes will be shown here.",
    setup: {
      summary: (rounds: number) =>
        plural(rounds, {
          one: "Everyone says # word, and then you vote.",
          other: "Everyone says a word in each of # rounds, and then you vote.",
        }),
      rounds: "Rounds",
      onePhone: {
        label: "One phone",
        hint: "You pass this phone round. Tap “Add players” to type the names.",
      },
      typesClues: {
        label: "Type the words",
        hint: "For a game on a call. Everyone sees what was typed.",
      },
      givesHint: {
        label: "A hint for the impostor",
        hint: "They get one word that is related to the secret one.",
      },
      lookSeconds: "Time to look at the card",
      clueSeconds: "Time for a word",
      voteSeconds: "Time to talk and vote",
      guessSeconds: "Time for the impostor’s guess",
    },
    rules: [
      {
        title: "One of you is pretending",
        text:
          "Everyone gets the same secret word, except the impostor. Their card only tells them that they are the impostor.",
      },
      {
        title: "Say one word",
        text:
          "In turn, say one word that fits the secret word. If it is too plain, the impostor learns the word. If it is too vague, you look like the impostor.",
      },
      {
        title: "Vote",
        text:
          "After the last round, talk it over and vote. The impostor is caught by getting more votes than anyone else. Otherwise the impostor wins.",
      },
      {
        title: "Last chance",
        text:
          "An impostor who is caught picks from eight words. With the right one, they still win. Otherwise everyone else wins.",
      },
    ],
  },
  refusals,
};
