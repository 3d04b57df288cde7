/** The shared screen and its narrator. */
export const tv = {
  join: "Scan to join",
  code: "Room code",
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
    sample: "Good evening. I am your narrator.",
    noVoice: "This device has no English voice, so the narrator uses captions only.",
  },
  captions: "Captions",

  werewolf: {
    deal: "Look at your cards",
    dealLine: "The cards are dealt. Look at yours, and show nobody.",
    night: "The village sleeps",
    nightLine: "Night falls, and the village goes to sleep.",
    nightHint: "Whatever happens now happens in secret.",
    day: "The village is awake",
    dayHint: "Listen to the game master.",
    discussLine: "Talk it over. Who among you is a werewolf?",
    voteLine: "It is time to vote.",
    electLine: "It is time to elect a sheriff.",
    voted: (done: number, all: number) => `Voted: ${done} of ${all}`,
  },

  taboo: {
    upLine: (giver: string, team: string) => `${giver} gives the clues for the ${team}.`,
    go: "Go!",
    turnOver: "The turn is over.",
  },
};
