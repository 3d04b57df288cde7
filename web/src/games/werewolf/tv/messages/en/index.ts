const one = (name: string, task: string) => ({ name, task, isGroup: false });
const several = (name: string, task: string) => ({ name, task, isGroup: true });

type Sleeper = ReturnType<typeof one>;
type Wording = (who: Sleeper) => string;

/** A list holds several wordings of one line. They must be short, to fit the quickest call. */
export const messages = {
  calling: {
    roles: {
      "thief": one("Thief", "Look at the spare cards. Will you take one?"),
      "actor": one("Actor", "Pick a part to play, if you wish."),
      "dog-wolf": one("Dog-wolf", "Choose your side on your phone."),
      "cupid": one("Cupid", "Tap two people who will fall in love."),
      "seer": one("Seer", "Tap someone to learn their secret."),
      "fox": one("Fox", "Tap someone to sniff for wolves there."),
      "two-sisters": several("Sisters", "Find each other, and make a silent plan."),
      "three-brothers": several("Brothers", "Find each other, and make a silent plan."),
      "wild-child": one("Wild child", "Tap the one who will be your model."),
      "raven": one("Raven", "You may mark someone for the vote."),
      "guard": one("Guard", "Tap someone to protect tonight."),
      "werewolves": several("Werewolves", "Point to agree on a victim, and tap that name."),
      "vile-father-of-wolves": one("Father of wolves", "Will you infect the victim?"),
      "white-werewolf": one("White werewolf", "You may eat another wolf."),
      "big-bad-wolf": one("Big bad wolf", "Tap a second victim, if you can."),
      "witch": one("Witch", "Will you save a life, or take one?"),
      "pied-piper": one("Pied piper", "Tap those whom your music charms."),
    } as Record<string, Sleeper>,
    wake: [
      ({ name }) => `${name}, wake up.`,
      ({ name }) => `${name}, open your eyes.`,
      ({ name }) => `${name}, it is your turn.`,
    ] as Wording[],
    sleep: [
      ({ name }) => `${name}, go to sleep.`,
      ({ name }) => `${name}, close your eyes.`,
      ({ name }) => `${name}, back to sleep.`,
    ] as Wording[],
    fiveSeconds: ["Five seconds.", "Five more seconds.", "Five seconds left."],
    littleGirl: [
      "Little girl, you may peek. Do not get caught.",
      "The little girl may peek, if she dares.",
    ],
    everybodyLooks: ["Everybody, look at your own phone.", "All of you, look at your own phone."],
    closeEyes: ["Everybody, close your eyes.", "Close your eyes, all of you."],
    openEyes: ["Everybody, open your eyes.", "Open your eyes, all of you."],
    onACall: {
      closeEyes: ["Everybody, mute your microphone."],
      openEyes: ["Everybody may speak again."],
    },
  },
};
