export const refusals = {
  "not-one-word": "Type just one word.",
  "clue-is-the-word": "That is the secret word. Type another.",
  "not-a-choice": "Pick one of the words in the list.",
};
