import { list, plural } from "./grammar.ts";

export const shell = {
  name: "Parlour",
  menu: "Menu",
  home: "Home",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  rules: "How to play",
  history: "Story so far",
  connecting: "Connecting…",
  loading: "Loading…",
  reconnecting: "Reconnecting… Your seat is safe.",
  loadFailed: "The game did not load. Reload the page to try again.",
  reload: "Reload",
  timeIsUp: "Time is up",
  hurry: "Hurry!",
  paused: "Paused",
  list,
  timeLeft: (seconds: number) => plural(seconds, { one: "# second left", other: "# seconds left" }),
  duration: (seconds: number) => seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
  partFailed: "This did not load. Reload the page to try again.",
};
