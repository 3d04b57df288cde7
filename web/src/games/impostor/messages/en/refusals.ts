export const refusals = {
  "not-one-word": "Type just one word.",
  "not-a-choice": "Pick one of the words in the list.",
};
