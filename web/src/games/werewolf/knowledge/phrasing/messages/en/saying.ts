import { plural } from "../../../../../../messages/en/grammar.ts";

/** Putting a statement together, and a person’s statements. */
export const saying = {
  mayLie: "Everyone sees what you say, and you may lie.",
  left: (count: number) =>
    plural(count, {
      one: "You can say # more thing today.",
      other: "You can say # more things today.",
    }),
  kinds: {
    claim: "I am…",
    report: "At night I…",
    suspect: "I suspect…",
    trust: "I trust…",
    vote: "I will vote out…",
    ask: "Ask for a role",
    decline: "Refuse to answer",
  },
  pickRole: "Pick a role",
  pickFinding: "What did you find?",
  wolf: "A wolf",
  noWolf: "No wolf",
  what: "What",
  when: "When",
  why: "Why",
  noReason: "Give no reason",
  send: "Say it",
  says: {
    claim: (identity: string) => `I am ${identity}.`,
    suspect: (name: string) => `I suspect ${name}.`,
    trust: (name: string) => `I trust ${name}.`,
    vote: (name: string) => `I will vote ${name} out.`,
    ask: (name: string) => `${name}, what is your role?`,
    askSuspect: (name: string) => `${name}, whom do you suspect?`,
    decline: "I would rather not tell my role.",
  },
  reasons: {
    "hunch": "It’s just a hunch.",
    "named-wolf": "A report points at them.",
    "rival-claim": "Someone else claims that role.",
    "false-claim": "Their claim can’t be true.",
    "voted-out-innocent": "They voted out an innocent.",
    "spared-wolf": "They didn’t vote against the wolf.",
    "accused-me": "They accused me.",
    "cleared": "A report clears them.",
    "sole-claim": "Nobody else claims that role.",
    "voted-for-wolf": "They voted against a wolf.",
  },
};
