import { list, plural } from "../../../../messages/en/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages = {
  impostor: {
    steps: {
      look: "The cards",
      vote: "The vote",
      count: "The count",
      guess: "Last chance",
      judge: "Last chance",
      result: "The points",
      over: "Game over",
    },
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    addressed: (name: string, title: string) => `${name}: ${title}`,
    wordOf: (number: number, words: number) => `Word ${number} of ${words}`,
    category: (category: string) => `Category: ${category}`,
    headlines: {
      look: "Everyone, look at your card.",
      clue: (name: string) => `Your word, ${name}.`,
      vote: (impostors: number): string =>
        impostors > 1 ? "Who are the two impostors?" : "Who is the impostor?",
      count: (names: string[]) => `The votes fall on ${list(names)}…`,
      nobodyAccused: "The votes single nobody out…",
      guess: (names: string[], impostors: number) =>
        names.length > 1
          ? `${list(names)} are the impostors!`
          : `${names[0]} is ${impostors > 1 ? "an" : "the"} impostor!`,
      judge: (name: string) => `Did ${name} find the word?`,
      winners: (names: string[]) => `${list(names)} ${names.length > 1 ? "win" : "wins"}!`,
      nobodyWins: "Nobody wins.",
    },
    hasLooked: "Waiting for the others",
    waiting: {
      look: "The first round starts when everyone is ready.",
      clue: "Pay attention. Do they know the word?",
      vote: "Waiting for the last votes.",
      count: "Was that right?",
      guess: "The right word is still worth 3 points.",
      judge: "The others decide.",
    },
    watching: "There is nothing to do here for now.",
    status: { lookedAgain: "Looked again", look: "Ready", clue: "Their turn", vote: "Voted" },
    insider: "Knew the word",
    card: {
      mine: "My card",
      label: "Your secret card",
      impostor: "Impostor",
      insiderAdvice: "This is the word. Show that you know it, but do not give it away.",
      impostorAdvice: "The others share a word. Pay attention, and pretend that you know it.",
      hint: (word: string) => `Pretend that you know the word. Your hint is “${word}”.`,
    },
    look: {
      title: "Look at your card",
      hint: "Let nobody else see it.",
      takeThePhone: "Take the phone, and let nobody else see.",
      first: "Look at your card first",
      done: "I have seen it",
      pass: "Done, pass the phone on",
    },
    clue: {
      say: "Say one word",
      type: "Type one word",
      hint: "Hint at the secret word, without giving it away.",
      label: "Your word",
      done: "I have said it",
      send: "Send my word",
    },
    again: {
      ask: "See a card again",
      whose: "Whose card?",
      isPublic: "Everyone is told who looks again.",
      told: (name: string) => `${name} is looking at their card again.`,
      done: "Done, hide it",
    },
    introduction: {
      progress: (page: number, pages: number) => `How to play · ${page} of ${pages}`,
      next: "Next",
      skip: "Skip",
      toTheCard: "To my card",
    },
    vote: {
      hint: (impostors: number): string =>
        impostors > 1
          ? "Vote for one. The two with the most votes are unmasked."
          : "Talk it over, then vote. With a tie, the impostor gets away.",
    },
    guess: {
      title: "You are caught!",
      hint: "The secret word is still worth 3 points.",
      pick: "Pick a word",
      confirm: (word: string) => `It is “${word}”`,
      sayAloud: "Say your one guess aloud. The others will judge it.",
      type: "Type your one guess.",
      label: "Your guess",
      send: "Send my guess",
    },
    judge: { right: "Yes, that counts", wrong: "No" },
    results: {
      escaped: (name: string) => `${name} was an impostor, and got away.`,
      guessed: (name: string) => `${name} was caught, but found the word.`,
      caught: (name: string) => `${name} was caught, and did not find the word.`,
      left: (name: string) => `${name} was an impostor, and has left.`,
      unfinished: (name: string) => `Too many players have left. ${name} was an impostor.`,
    },
    nextWord: "Next word",
    scores: "Points",
    clues: "The typed words",
    points: (count: number) => plural(count, { one: "# point", other: "# points" }),
    wrongGuess: (word: string) => `The guess was “${word}”.`,
    wordWas: (word: string) => `The word was “${word}”.`,
    noStory: "Typed words and the votes will be shown here.",
    setup: {
      summary: (words: number, impostors: number) =>
        `${plural(words, { one: "# secret word", other: "# secret words" })}, ${
          plural(impostors, { one: "# impostor", other: "# impostors" })
        }.`,
      words: "Secret words in a game",
      impostors: "Impostors",
      introduction: {
        label: "Explain the game",
        hint: "Whoever has not played it here gets the rules first.",
      },
      rounds: "Rounds",
      onePhone: {
        label: "One phone",
        hint: "You pass this phone round. Tap “Add players” to type the names.",
      },
      callHint: "Clues are typed, with more time to do so.",
      givesHint: {
        label: "A hint for the impostor",
        hint: "They get one word that is related to the secret one.",
      },
      lookSeconds: "Time to look at the card",
      clueSeconds: "Time for a word",
      voteSeconds: "Time to talk and vote",
      guessSeconds: "Time for the impostor’s guess",
    },
    rules: [{
      title: "One of you is pretending",
      text:
        "Everyone gets the same secret word, except the impostor, who learns only its category. At a large table, there may be two.",
    }, {
      title: "Give one word",
      text:
        "In turn, give one word that fits the secret word. Too plain, and the impostor learns it. Too vague, and you look like the impostor.",
    }, {
      title: "Vote",
      text:
        "Talk it over and vote. The most votes unmask a player. An impostor who is caught has one guess at the word.",
    }, {
      title: "Points",
      text:
        "A vote for an impostor is worth 2 points. An impostor gets 4 for not being caught, or 3 for finding the word. The most points win.",
    }],
  },
  refusals,
};
