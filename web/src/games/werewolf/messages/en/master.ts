import type { Call, MarkName } from "../../../../protocol.gen.ts";
import { list, plural } from "../../../../messages/en/grammar.ts";

interface CallText {
  title: string;
  /** Read aloud. It names nobody, so that it also serves for a dummy call. */
  say: string;
  /** For the master's eyes. */
  note?: string;
  /** Ends a call that is made while the village sleeps. */
  sleep?: string;
}

const secret = (title: string, who: string, task: string, note?: string): CallText => ({
  title,
  say: `${who}, wake up. ${task}`,
  sleep: `${who}, go back to sleep.`,
  note,
});

const SHOULDERS = "Walk round the table and tap them on the shoulder first.";

const calls: Record<Call, CallText> = {
  elect: {
    title: "Elect a sheriff",
    say: "The village needs a sheriff. Who will stand? On three, point at your choice.",
  },
  vote: {
    title: "The village votes",
    say: "Talk it over. Then, on three, point at the one you want out.",
  },
  "angel-vote": {
    title: "The opening vote",
    say: "An angel walks among us, so we begin with a vote. On three, point at someone.",
  },
  "run-off": { title: "The second round", say: "Vote again, for one of those who are tied." },
  "judge-vote": {
    title: "The judge’s vote",
    say: "The stuttering judge demands another vote, right now. On three, point.",
  },
  settle: { title: "The sheriff decides", say: "Sheriff, the tie is yours to break. Who goes?" },
  delegate: {
    title: "A new sheriff",
    say: "Sheriff, with your last words, who gets your badge?",
  },
  shoot: { title: "The hunter’s shot", say: "Hunter, you have one last shot. Who is it for?" },
  ban: {
    title: "The scapegoat’s ban",
    say: "Scapegoat, name anyone who may not vote tomorrow.",
  },
  bury: {
    title: "The burial",
    say: "We bury our dead. Does a devoted servant wish to take a role?",
    note: "Pick a player only if the servant takes their role, and swap their cards.",
  },
  steal: secret(
    "The thief",
    "Thief",
    "Look at the spare cards. Will you take one?",
    "Show the cards below. Swap the physical card too.",
  ),
  act: secret("The actor", "Actor", "Will you play one of your parts tonight?"),
  "choose-side": secret(
    "The dog-wolf",
    "Dog-wolf",
    "Thumb up for the village, thumb down for the wolves.",
  ),
  pair: secret("Cupid", "Cupid", "Point at two people who will fall in love."),
  look: secret("The seer", "Seer", "Point at someone whose secret you want to know."),
  sniff: secret(
    "The fox",
    "Fox",
    "You may point at someone, to sniff them and both their neighbours.",
  ),
  "meet-lovers": secret("The lovers", "Lovers", "See whom you love.", SHOULDERS),
  "choose-sign": secret(
    "The stuttering judge",
    "Judge",
    "Show me the sign that will ask for another vote.",
    "Remember the sign, and watch for it during votes.",
  ),
  "meet-sisters": secret("The two sisters", "Sisters", "Confer without a sound."),
  "meet-brothers": secret("The three brothers", "Brothers", "Confer without a sound."),
  "choose-model": secret("The wild child", "Wild child", "Point at your model."),
  mark: secret("The raven", "Raven", "You may point at someone to mark for tomorrow’s vote."),
  protect: secret("The guard", "Guard", "Point at someone to protect tonight."),
  hunt: secret("The werewolves", "Werewolves", "Agree on a victim, and point."),
  "white-hunt": secret("The white werewolf", "White werewolf", "You may eat another wolf."),
  "big-bad-hunt": secret("The big bad wolf", "Big bad wolf", "Point at a second victim."),
  brew: secret("The witch", "Witch", "Will you save a life tonight? Will you take one?"),
  charm: secret("The pied piper", "Pied piper", "Point at those whom your music charms."),
  "meet-charmed": secret("The charmed", "Charmed ones", "See who else hears the music.", SHOULDERS),
  wake: { title: "Daybreak", say: "Everyone, wake up." },
};

/** The plays that a death or a tie leaves owing. */
const owed: Partial<Record<Call, string>> = {
  shoot: "The hunter gets a last shot.",
  delegate: "The sheriff names a successor.",
  ban: "The scapegoat bans voters.",
  bury: "The dead are buried, and only then do their deaths take effect.",
  "judge-vote": "The village votes again, for the judge.",
};

const marks: Record<MarkName, string> = {
  sheriff: "Sheriff",
  seen: "Seen tonight",
  eaten: "Attacked",
  "drank-life-potion": "Healed",
  "drank-death-potion": "Poisoned",
  protected: "Protected",
  "raven-marked": "Raven’s mark",
  "in-love": "In love",
  worshiped: "Wild child’s model",
  charmed: "Charmed",
  powerless: "Powerless",
  "cant-vote": "No vote",
  growls: "Bear growls",
  contaminated: "Dies at dusk",
  acting: "Is the actor",
  "stolen-role": "Role taken",
};

/** What the game master's console says, and the phones in such a game. */
export const master = {
  calls,
  say: "Say",
  secret: "Only for you",
  nightFalls: "Night falls. Everyone, close your eyes.",
  eyesOpen: "Everyone, open your eyes.",
  awake: (names: string[]) => `Awake: ${list(names)}.`,
  chooser: (names: string[]) => `It is up to ${list(names)}.`,
  loversSeeRoles: "Show each lover the other’s role.",
  next: (title: string) => `Next: ${title}`,
  dawn: "Dawn",
  nightfall: "Nightfall",
  carryOn: "Continue",
  readAloud: "Tell the village",
  dummy: "Nobody wakes. Call them anyway and wait a moment, or the silence will give it away.",

  deal: {
    when: "Before the first night",
    title: "Deal the cards",
    hint: "Have you dealt real cards? Record them here. Everyone else gets one at random.",
    random: "At random",
    confirm: (left: number) =>
      left
        ? plural(left, { one: "Deal # card at random", other: "Deal # cards at random" })
        : "Done",
    handOut: "Hand out the cards",
    noPhone: "These players have no phone. Give each this card, face down, unless they hold it.",
    phones: "On their phones",
    seen: "Has looked",
    unseen: "Not yet",
    begin: "Begin the game",
  },

  choice: {
    pick: (count: number) => plural(count, { one: "Pick a player", other: "Pick # players" }),
    confirm: (names: string[]) => `Choose ${list(names)}`,
    nobody: "Choose nobody",
    pickOne: "Pick one",
    noCard: "Take no card",
    infect: "Infect instead",
    infectHint: "If the vile father signals for it. Once a game.",
    judge: "The judge gave his sign",
    judgeHint: "Another vote follows this one.",
  },

  witch: {
    show: (names: string[]) => `Point at tonight’s victim for her: ${list(names)}.`,
    hide: (names: string[]) => `Attacked tonight: ${list(names)}. She must not be told.`,
    noVictim: "There is nobody for her to save.",
    heal: (name: string) => `Heal ${name}`,
    healHint: "She has one healing potion.",
    poison: "Poison",
    confirm: (healed: string | null, poisoned: string | null) => {
      if (healed && poisoned) return `Heal ${healed}, poison ${poisoned}`;
      if (healed) return `Heal ${healed}`;
      return poisoned ? `Poison ${poisoned}` : "Use no potion";
    },
  },

  vote: {
    ways: { totals: "Totals", voters: "By voter", phones: "Phones" },
    how: "How to enter the votes",
    more: (name: string) => `One more for ${name}`,
    fewer: (name: string) => `One fewer for ${name}`,
    double: (name: string) => `In totals, count the hand of ${name}, the sheriff, twice.`,
    raven: (name: string) => `The raven’s votes against ${name} are added for you.`,
    banned: (names: string[]) => `May not vote: ${list(names)}.`,
    counted: (names: string[]) => `Already counted, so leave out: ${list(names)}.`,
    noVote: "No vote",
    open: "Open the vote on phones",
    phonesHint: "Enter anyone without a phone under Totals or By voter. It all adds up.",
    voted: (name: string) => `For ${name}`,
    abstained: "Abstains",
    waiting: "Not yet",
    count: (votes: number) => plural(votes, { one: "Count # vote", other: "Count # votes" }),
    enter: "Enter the votes",
    skip: "Nobody votes",
  },

  forecast: {
    title: "Before you confirm",
    owed,
    showSeer: "Show the seer",
    showFox: "Show the fox",
    showDogWolf: "Show the dog-wolf",
    wolfNear: "Nod: there is a wolf",
    noWolf: "Shake your head: no wolf",
    nightEnds: "This ends the night.",
    gameEnds: (result: string) => `This ends the game. ${result}`,
    confirm: "Confirm",
    back: "Go back",
  },

  board: {
    title: "Board",
    marks,
    uncover: "Uncover the board",
    cover: "Cover the board",
    wolf: "Wolf",
    healing: (left: boolean): string => left ? "Can heal" : "Healing used",
    poison: (left: boolean): string => left ? "Can poison" : "Poison used",
    infection: (left: boolean): string => left ? "Can infect" : "Infection used",
    livesLost: (lost: number) => plural(lost, { one: "# life lost", other: "# lives lost" }),
    requests: (made: number) => plural(made, { one: "# request made", other: "# requests made" }),
    spare: (roles: string[]) => `Spare cards: ${list(roles)}.`,
  },

  undo: {
    title: "Undo",
    hint: "Pick the earliest step to take back. Every step after it goes too.",
    empty: "There is nothing to take back yet.",
    departure: "A player left",
    step: (when: string, title: string) => `${when} · ${title}`,
    seen: "The room has seen this",
    warning: "The room has already seen some of this. Tell them what is being taken back.",
    confirm: (steps: number) => plural(steps, { one: "Undo # step", other: "Undo # steps" }),
  },

  more: {
    title: "More",
    skip: "Let it go by",
    skipHint: "If nobody can decide, move on without a choice.",
    cancel: "Call off the game",
    cancelWarning: "The game ends with no winner and all roles are shown. This cannot be undone.",
  },

  review: {
    title: "Your review",
    rating: "Rating",
    stars: (rating: number) => `${rating} out of 5`,
    comment: "Comment",
    save: "Save the review",
    saved: "Review saved",
  },

  phone: {
    dealing: "The cards are being dealt",
    dealingHint: "Yours will appear here, face down.",
    look: "Look at your card",
    lookHint: "Keep it to yourself. The game master will call you when it is your turn.",
    looked: "I know my role",
    night: "Listen to the game master",
    nightHint: "Close your eyes when you are told, and open them only if you are called.",
    day: "Who is a werewolf?",
    dayHint: "Talk it over. The game master calls the vote.",
    ballotHint: "You can change your vote until the count.",
    vote: (name: string) => `Vote for ${name}`,
    voted: (name: string) => `You voted for ${name}`,
    pick: "Pick a player",
    abstain: "Abstain",
    abstained: "You abstained",
  },
};
