/** The shared screen and its narrator. */
export const tv = {
  join: "Scan to join",
  hideCode: "Hide code",
  showCode: "Show code",
  codeHidden: "The code is hidden. Ask the host for the link.",
  locked: "The room is locked.",
  open: {
    hint: "Everyone joins by scanning this screen. It shows no secrets.",
    newRoom: "Open a new room",
    orByCode: "Or show a room that is already open.",
  },
  firstHosts: "The first to join is the host.",
  jointWinners: (winners: number) => `${winners} of you share first place!`,
  noWinner: "Nobody has scored tonight.",
  upNext: "Up next",
  scoreboard: "Tonight’s scoreboard",
  arrived: [
    (name: string) => `Welcome, ${name}!`,
    (name: string) => `${name} has arrived.`,
    (name: string) => `Here comes ${name}.`,
  ],
  leader: "In the lead",
  reconnecting: "Reconnecting…",

  stage: "Stage",
  sound: {
    title: "Sound",
    isOff: "Sound is off",
    here: {
      label: "Play sound on this device",
      hint:
        "Turn it off if you sit beside a TV or another player. Headphones keep it out of the call.",
    },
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
