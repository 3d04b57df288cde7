export const language = {
  label: "Language",
  loadFailed: "That language did not load. Reload the page to try again.",
};
