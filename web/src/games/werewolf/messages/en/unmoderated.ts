import { list } from "../../../../messages/en/grammar.ts";
import { task } from "./roles/phrases.ts";

/** Millers Hollow without a game master. */
export const unmoderated = {
  when: (time: string, beat: number, beats: number) => `${time} · Step ${beat} of ${beats}`,

  /** What a neighbour can see. It is the same for every role. */
  night: {
    title: "Peek, then pick",
    hint: "Everyone has a task under the cover.",
    round: (pick: number, picks: number) =>
      `Everyone has a task. This is pick ${pick} of ${picks}.`,
    done: "Your answer is in",
    doneHint: "To change it, pick again.",
    refused: "Look under the cover, then pick again.",
    peek: "Peek at my task",
    tiles: "Choices",
    nobody: "Nobody",
    letter: (index: number) => String.fromCharCode("A".charCodeAt(0) + index),
    select: "Tap a tile",
    confirm: "Confirm",
    waiting: "Waiting for the village",
  },

  /** What is under the cover. */
  cover: {
    label: "Your secret task",
    decoys: {
      suspect: task(
        "Name a suspect",
        "Who seems most like a wolf? Your pick is secret and harms nobody.",
      ),
      letter: task(
        "Pick a lucky letter",
        "It changes nothing, but it hides those who really choose.",
      ),
      mourn: task(
        "Pay your respects",
        "It changes nothing, but it hides a servant who takes a role.",
      ),
      spare: (pick: number) => ({
        title: `Pick ${pick} is only for show`,
        detail: "It changes nothing, but it makes your taps look like everyone’s.",
      }),
    },
    pick: (pick: number) => `Pick ${pick}`,
    current: (pick: number) => `Pick ${pick} · now`,
    any: "You may pick any tile.",
    anyPlayer: "You may pick any player.",
    anyBut: (names: string[]) => `Any tile except ${list(names)}.`,
    only: (names: string[]) => `Your options: ${names.join(", ")}.`,
    meaning: (letter: string, meaning: string) => `${letter} for ${meaning}`,
    marks: (marks: string[]) => `The pack so far: ${list(marks)}.`,
    mark: (wolf: string, prey: string) => `${wolf} picks ${prey}`,
    noMarks: "No wolf has picked yet. Peek again to see.",
    advice: "Everyone peeks. Keep a straight face.",
    answer: (picks: string[]) => `Your answer: ${picks.join(", then ")}.`,
    noAnswer: "You have not answered yet.",
    notAllowed: "One of your picks was not among your options.",
    required: "This task does not let you pick Nobody.",
  },

  results: {
    title: "Open your night card",
    hint: "Everyone gets one. Most are empty.",
    open: "My night card",
    label: "What you learned tonight",
    nothing: "You learned nothing new tonight. The village slept, and so did you.",
    kept: "Your role card keeps what you need to remember.",
    unread: "Open the card first",
    confirm: "I have read it",
    done: "Dawn is coming",
  },
};
