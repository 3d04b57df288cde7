import "./Icon.css";

/** Strokes on a 24 by 24 grid. */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M4 8h16v12H4zm8 0V4m-3 8v2m6-2v2m-5 3h4",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  eye: "M2 12q10-13 20 0-10 13-20 0zm10-2a2 2 0 100 4 2 2 0 000-4z",
  ghost: "M5 21V10a7 7 0 0114 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1m5-1v1",
  hand:
    "M8 14V5.5a1.5 1.5 0 013 0V11 4a1.5 1.5 0 013 0v7-5.5a1.5 1.5 0 013 0V12 8.5a1.5 1.5 0 013 0V15q0 7-7 7-4 0-6-3l-3.5-5Q4.5 11 8 15",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3 3",
  link: "M9 15l6-6m-4-3l1-1a4.9 4.9 0 017 7l-1 1m-5 5l-1 1a4.9 4.9 0 01-7-7l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M4.5 12h1m6 0h1m6 0h1",
  muted: "M3 9h4l5-4v14l-5-4H3zm13 .5l5 5m0-5l-5 5",
  offline: "M3 9q9-8 18 0M7 13q5-4 10 0m-5 5v.01M4 3l16 18",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a4 4 0 100 8 4 4 0 000-8zM2 20q7-9 14 0m0-15a3.5 3.5 0 010 7m2 4q3 1 4 4",
  phone: "M7 3h10v18H7zm4 15h2",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  send: "M12 20V5m-6 6l6-6 6 6",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  sound: "M3 9h4l5-4v14l-5-4H3zm13 0q2 3 0 6m3-9q4 6 0 12",
  trophy: "M7 4h10v6a5 5 0 01-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  tv: "M3 5h18v12H3zm5 16h8",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
};

export type IconName = keyof typeof STROKES;

/** Decoration only: whatever an icon means must also be said in text. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
