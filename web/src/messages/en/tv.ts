/** The shared screen and its narrator. */
export const tv = {
  join: "Scan to join",
  hideCode: "Hide code",
  showCode: "Show code",
  codeHidden: "The code is hidden. Ask the host for the link.",
  locked: "The room is locked.",
  upNext: "Up next",
  scoreboard: "Tonight’s scoreboard",
  arrived: [
    (name: string) => `Welcome, ${name}!`,
    (name: string) => `${name} has arrived.`,
    (name: string) => `Here comes ${name}.`,
  ],
  leader: "In the lead",
  reconnecting: "Reconnecting…",

  sound: {
    enable: "Enable sound",
    mute: "Mute",
    test: "Test sound",
    music: "Music",
    narrator: "Narrator",
    voice: "Voice",
    sample: "Good evening. I am your narrator.",
    noVoice: "This device has no English voice, so the narrator uses captions only.",
  },
  captions: "Captions",
};
