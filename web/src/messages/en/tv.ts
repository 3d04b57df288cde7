/** The shared screen and its narrator. */
export const tv = {
  join: "Scan to join",
  hideCode: "Hide code",
  showCode: "Show code",
  codeHidden: "The code is hidden. Ask the host for the link.",
  locked: "The room is locked.",
  upNext: "Up next",
  scoreboard: "Tonight’s scoreboard",
  record: (wins: number, games: number) => `Won ${wins} of ${games}`,
  arrived: (name: string) => `Welcome, ${name}!`,
  reconnecting: "Reconnecting…",

  sound: {
    enable: "Enable sound",
    mute: "Mute",
    test: "Test sound",
    voice: "Voice",
    sample: "Good evening. I am your narrator.",
    noVoice: "This device has no English voice, so the narrator uses captions only.",
  },
  captions: "Captions",
};
