import { list, plural } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries, Sentence } from "../../roleEntry.ts";
import { anyone, interval, secret, SHOULDERS, task } from "./phrases.ts";

const scent: Sentence = ({ names, side }) =>
  `There is ${side === "werewolves" ? "a" : "no"} wolf among ${list(names)}.`;

const meeting: Sentence = ({ actors }) => `${list(actors)} recognised each other.`;

const vision: Sentence = (facts) => `${list(facts.names)} is ${facts.identity}.`;

const healingPotion = (left: boolean): string =>
  left ? "Healing potion: ready." : "Healing potion: used.";

const deathPotion = (left: boolean): string => left ? "Poison: ready." : "Poison: used.";

export const villagers = {
  villager: {
    name: "Villager",
    identity: "a villager",
    power: "Has no special power. Talks and votes to find the wolves.",
  },
  "villager-villager": {
    name: "Villager-Villager",
    identity: "the villager-villager",
    power: "Has no special power. Everyone knows from the start that this player is a villager.",
  },
  seer: {
    name: "Seer",
    identity: "the seer",
    power: "Learns one player’s true role each night.",
    "call:look": secret("The seer", "Seer", "Point at someone whose secret you want to know."),
    "report:look": {
      label: "Looked at a card",
      says: (name, night, foundWolf) =>
        `As the seer, I looked at ${name} on night ${night}: ` +
        (foundWolf ? "a wolf!" : "not a wolf."),
      short: (name, foundWolf) => `${name}: ${foundWolf ? "a wolf" : "no wolf"}`,
    },
    "task:look": task(
      "Whose card do you look at?",
      "You learn their secret tonight. You can read it again on your role card.",
    ),
    "play:look": (facts) =>
      facts.names.length ? `The seer saw that ${vision(facts)}` : "The seer looked at nobody.",
    "clue:vision": vision,
    "rumour:vision": (facts) => `The seer found ${facts.identity}.`,
    "death:seer": null,
    "mark:seen": "Seen tonight",
    "option:seerIsTalkative": "Talkative seer",
    "hint:seerIsTalkative": "Everyone is told which role she saw, but not who has it.",
    "option:seerSeesRoles": "The seer sees roles",
    "hint:seerSeesRoles": "Otherwise she learns only which side a player is on.",
    refusals: { "cannot-look-at-self": "The seer has to look at someone else." },
    show: "Show the seer",
  },
  cupid: {
    name: "Cupid",
    identity: "Cupid",
    power: "Picks two lovers on the first night. If one dies, so does the other.",
    "call:pair": secret("Cupid", "Cupid", "Point at two people who will fall in love."),
    "call:meet-lovers": secret("The lovers", "Lovers", "See whom you love.", SHOULDERS),
    "task:pair": task(
      "Who falls in love?",
      "You pick two players, one after the other. If one of them dies, so does the other.",
    ),
    "play:pair": ({ names }) => `Cupid’s arrows struck ${anyone(names)}.`,
    "play:meet-lovers": meeting,
    "clue:paired": ({ names }) => `You made ${list(names)} fall in love.`,
    "clue:lover": (facts) =>
      `You are in love with ${list(facts.names)}${facts.role ? `, ${facts.identity}` : ""}. ` +
      "If one of you dies, so does the other.",
    "note:lovers-win": () => "You also win if you and your lover are the last ones alive.",
    "note:lovers-win-only-together": ({ side }): string =>
      side === "werewolves"
        ? "But if your lover is not a wolf, you do not win with the pack: you two win by being the last ones alive."
        : "But if your lover is a wolf, you do not win with the village: you two win by being the last ones alive.",
    "note:matchmaker-wins": () =>
      "If nobody is left but the lovers and perhaps Cupid, all three win.",
    "note:lover-left": () => "Your lover has left the game, so you are no longer in love.",
    newGoal: "“My role” now says how you win.",
    mixedCouple: (names: string[]) =>
      `${list(names)} were in love and on different sides, so they could only win together.`,
    "death:cupid": (name) => `${name} died of a broken heart`,
    "mark:in-love": "In love",
    "victory:lovers": {
      title: "The lovers win!",
      reason: "Everyone else is dead.",
    },
    "topic:lovers": "The lovers",
    "option:loversSeeRoles": "The lovers learn each other’s roles",
    "option:cupidWinsWithLovers": "Cupid wins with the lovers",
    "hint:cupidWinsWithLovers": "Cupid then cannot be one of them.",
    refusals: { "cannot-love-self": "By your house rules, Cupid cannot be one of the lovers." },
    loversSeeRoles: "Show each lover the other’s role.",
  },
  witch: {
    name: "Witch",
    identity: "the witch",
    power: "Has one potion to save the wolves’ victim, and one to poison anyone.",
    "call:brew": secret("The witch", "Witch", "Will you save a life tonight? Will you take one?"),
    "report:heal": {
      label: "Healed someone",
      says: (name, night) => `As the witch, I healed ${name} on night ${night}.`,
      short: (name) => `Healed ${name}`,
    },
    "task:heal": (victims) => ({
      title: "Do you save the victim?",
      detail: victims.length
        ? `The wolves attacked ${list(victims)}. Your pick survives. You can heal once a game.`
        : "You don’t see a victim tonight. You can heal once a game.",
    }),
    "report:poison": {
      label: "Poisoned someone",
      says: (name, night) => `As the witch, I poisoned ${name} on night ${night}.`,
      short: (name) => `Poisoned ${name}`,
    },
    "task:poison": (victims) => ({
      title: "Do you poison someone?",
      detail: victims.length
        ? `The wolves attacked ${list(victims)}. Whoever you pick dies. You can poison once a game.`
        : "Whoever you pick dies tonight. You can do this once a game.",
    }),
    "death:witch": (name) => `${name} was poisoned`,
    "rescue:witch": (name) => `The witch’s potion saves ${name}.`,
    "saved:witch": "The witch saved someone!",
    "mark:drank-life-potion": "Healed",
    "mark:drank-death-potion": "Poisoned",
    "option:witchSeesVictims": "The witch is shown the victims",
    refusals: {
      "not-a-victim": "Only tonight’s victim can be healed.",
      "life-potion-spent": "The healing potion is used up.",
      "death-potion-spent": "The poison is used up.",
      "both-potions-on-one": "One player cannot drink both potions.",
    },
    healed: (name: string) => `The witch gave ${name} the healing potion.`,
    poisoned: (name: string) => `The witch poisoned ${name}.`,
    noPotion: "The witch used no potion.",
    "note:life-potion": ({ left }): string => healingPotion(left > 0),
    "note:death-potion": ({ left }): string => deathPotion(left > 0),
    healingPotion,
    deathPotion,
    "count:life-potion": (left): string => left ? "Can heal" : "Healing used",
    "count:death-potion": (left): string => left ? "Can poison" : "Poison used",
    showVictims: (names: string[]) => `Show her who was attacked: ${list(names)}.`,
    hideVictims: (names: string[]) => `Attacked tonight: ${list(names)}. She must not be told.`,
    noVictim: "There is nobody for her to save.",
    healHint: "To heal, tap the victim.",
    poison: "To poison somebody, tap them.",
    confirm: (healed: string | null, poisoned: string | null) => {
      if (healed && poisoned) return `Heal ${healed}, poison ${poisoned}`;
      if (healed) return `Heal ${healed}`;
      return poisoned ? `Poison ${poisoned}` : "Use no potion";
    },
  },
  hunter: {
    name: "Hunter",
    identity: "the hunter",
    power: "When killed, gets one last shot. Whoever is shot dies too.",
    "call:shoot": {
      title: "The hunter’s shot",
      say: "Hunter, you have one last shot. Who is it for?",
    },
    "first:shoot": "A hunter who dies gets one last shot. Whoever is hit dies too.",
    "choice:shoot": {
      title: "Take your last shot",
      hint: "You are dying, hunter. Whoever you pick dies with you.",
      confirm: (names) => `Shoot ${list(names)}`,
      waiting: (names) => `${list(names)} has one last shot`,
    },
    "owed:shoot": "The hunter gets a last shot.",
    "play:shoot": ({ actors, names }) => `${list(actors)} takes aim at ${anyone(names)}.`,
    "death:hunter": (name) => `${name} was shot by the hunter`,
    refusals: { "no-shot": "You have no shot to fire." },
  },
  raven: {
    name: "Raven",
    identity: "the raven",
    power: "May mark a player each night, who starts the next vote with extra votes against them.",
    duringHunt: "the raven",
    "call:mark": secret(
      "The raven",
      "Raven",
      "You may point at someone to mark for tomorrow’s vote.",
    ),
    "report:mark": {
      label: "Marked someone",
      says: (name, night) => `As the raven, I marked ${name} on night ${night}.`,
      short: (name) => `Marked ${name}`,
    },
    "task:mark": task(
      "Who gets your mark?",
      "They start tomorrow’s vote with votes already against them.",
    ),
    "play:mark": ({ names }) => `The raven marked ${anyone(names)}.`,
    "death:raven": null,
    "mark:raven-marked": "Raven’s mark",
    "votes:raven": {
      from: (votes) => `${votes} from the raven`,
      announced: (name, votes) =>
        `The raven has marked ${name}. ` +
        plural(votes, { one: "That counts as # vote.", other: "That counts as # votes." }),
      added: (name) => `The raven’s votes against ${name} are added for you.`,
    },
    "option:ravenPenalty": "Votes that the raven’s mark adds",
  },
  guard: {
    name: "Guard",
    identity: "the guard",
    power: "Protects one player from the pack each night, but not the same one twice in a row.",
    duringHunt: "the guard",
    "call:protect": secret("The guard", "Guard", "Point at someone to protect tonight."),
    "report:protect": {
      label: "Protected someone",
      says: (name, night) => `As the guard, I protected ${name} on night ${night}.`,
      short: (name) => `Protected ${name}`,
    },
    "task:protect": task(
      "Who do you protect?",
      "The wolves cannot kill that player tonight.",
    ),
    "play:protect": ({ names }) => `The guard protected ${anyone(names)}.`,
    "death:guard": null,
    "rescue:guard": (name) => `The guard’s protection saves ${name}.`,
    "mark:protected": "Protected",
    "option:guardCoversLittleGirl": "The guard can protect the little girl",
    "option:guardMayRepeat": "The guard may pick the same player again",
    "hint:guardMayRepeat": "Even two nights in a row.",
    refusals: {
      "cannot-protect-twice": "The guard cannot protect the same player two nights in a row.",
    },
  },
  "little-girl": {
    name: "Little Girl",
    identity: "the little girl",
    power:
      "May peek at the wolves as they hunt, through her fingers or on her phone, but they may catch her. The guard cannot save her.",
    duringHunt: "the little girl",
    "task:peek": task(
      "Do you spy on the wolves?",
      "Pick yourself to see two names. One is a wolf. The wolves may notice you.",
    ),
    "clue:peek": ({ names }) => `You peeked. There is a wolf among ${list(names)}.`,
    "clue:spy": ({ names }) => `The pack caught ${list(names)} peeking: that is the little girl.`,
    peeked: (girl: string, names: string[]) => `${girl} peeked, and glimpsed ${list(names)}.`,
    seen: "The pack noticed her.",
  },
  ancient: {
    name: "Ancient",
    identity: "the ancient",
    power:
      "Survives the wolves’ first bite. If the village kills the ancient, all villagers lose their powers.",
    "rumour:revenge": () => "The village has killed its ancient. Every villager’s power is gone.",
    "death:ancient": (name) => `${name} died along with the ancient`,
    "rescue:ancient": (name) => `${name}, the ancient, loses a life and survives.`,
    "option:ancientLives": "The ancient’s lives against wolves",
    "option:ancientTakesRevenge": "The ancient takes revenge",
    "hint:ancientTakesRevenge": "A village that kills the ancient loses its powers.",
    "count:lives-lost": (lost) => plural(lost, { one: "# life lost", other: "# lives lost" }),
  },
  scapegoat: {
    name: "Scapegoat",
    identity: "the scapegoat",
    power:
      "Takes the blame and dies when a vote is tied, then picks who may not vote the next day.",
    "call:ban": {
      title: "The scapegoat’s ban",
      say: "Scapegoat, name anyone who may not vote tomorrow.",
    },
    "first:ban": "The scapegoat died for the tie, and picks who may not vote tomorrow.",
    "choice:ban": {
      title: "Ban some voters",
      hint: "You took the blame. Pick everyone who may not vote tomorrow.",
      confirm: ({ length }) =>
        length ? plural(length, { one: "Ban # player", other: "Ban # players" }) : "Ban nobody",
      waiting: (names) => `${list(names)} is banning voters`,
    },
    "owed:ban": "The scapegoat bans voters.",
    "play:ban": ({ names }) => `The scapegoat bans ${anyone(names)} from tomorrow’s vote.`,
    "death:tie": (name) => `${name} took the blame for the tied vote`,
    "death:scapegoat": null,
    "verdict:scapegoat": ({ names }) => `The vote is tied between ${list(names)}.`,
    "tie:scapegoat": "In a tie the scapegoat dies. If there is no scapegoat:",
    refusals: { "already-banned": "That player has already lost their vote." },
  },
  idiot: {
    name: "Idiot",
    identity: "the idiot",
    power: "Is forgiven the first time the village votes them out, but never votes again.",
    "note:pardoned": () => "You have been forgiven once. If you are voted out again, you die.",
    "option:idiotDiesWithAncient": "The idiot dies with the ancient",
    "hint:idiotDiesWithAncient": "But only if the idiot has been revealed.",
    pardoned: (name: string) => `${name} is the idiot, and is spared, but may never vote again.`,
  },
  "two-sisters": {
    name: "Two Sisters",
    identity: "one of the two sisters",
    power: "The sisters know each other, and wake on some nights to make plans.",
    "call:meet-sisters": secret(
      "The two sisters",
      "Sisters",
      "Make a plan, using only your hands.",
    ),
    "play:meet-sisters": meeting,
    "option:sistersInterval": "The sisters meet",
    "value:sistersInterval": interval,
  },
  "three-brothers": {
    name: "Three Brothers",
    identity: "one of the three brothers",
    power: "The brothers know each other, and wake on some nights to make plans.",
    "call:meet-brothers": secret(
      "The three brothers",
      "Brothers",
      "Make a plan, using only your hands.",
    ),
    "play:meet-brothers": meeting,
    "option:brothersInterval": "The brothers meet",
    "value:brothersInterval": interval,
  },
  fox: {
    name: "Fox",
    identity: "the fox",
    power:
      "Each night, may learn if there is a wolf among three neighbours. If there is none, loses this power.",
    "call:sniff": secret(
      "The fox",
      "Fox",
      "You may point at someone, to sniff them and both their neighbours.",
    ),
    "report:sniff": {
      label: "Sniffed for wolves",
      says: (name, night, foundWolf) =>
        `As the fox, I sniffed at ${name} and both neighbours on night ${night}: ` +
        (foundWolf ? "a wolf is among them!" : "no wolf."),
      short: (name, foundWolf) => `Around ${name}: ${foundWolf ? "a wolf" : "no wolf"}`,
    },
    "task:sniff": task(
      "Where do you sniff for wolves?",
      "You learn if this player or one of their neighbours is a wolf.",
    ),
    "play:sniff": (facts) =>
      facts.side ? `The fox sniffed. ${scent(facts)}` : "The fox stayed in his den.",
    "clue:scent": scent,
    "death:fox": null,
    "option:foxLosesPowerOnMiss": "The fox can lose his power",
    "hint:foxLosesPowerOnMiss": "He loses it when he finds no wolf.",
    show: "Show the fox",
    wolfNear: "Nod: there is a wolf",
    noWolf: "Shake your head: no wolf",
  },
  "bear-tamer": {
    name: "Bear Tamer",
    identity: "the bear tamer",
    power: "Has a bear that growls at dawn if a wolf sits next to its tamer.",
    "rumour:growl": () => "The bear growls!",
    "death:bear-tamer": null,
    "mark:growls": "Bear growls",
    "option:bearGrowlsAtTamer": "The bear growls at an infected tamer",
  },
  "stuttering-judge": {
    name: "Stuttering Judge",
    identity: "the stuttering judge",
    power: "Can give a secret sign to make the village vote a second time that day.",
    "first:judge-vote":
      "The judge secretly asked for one more vote, so another player may be out today.",
    "call:judge-vote": {
      title: "The judge’s vote",
      say: "The stuttering judge demands another vote, right now. On three, point.",
    },
    "call:choose-sign": secret(
      "The stuttering judge",
      "Judge",
      "Show me the sign that will ask for another vote.",
      "Remember the sign, and watch for it during votes.",
    ),
    "owed:judge-vote": "The village votes again, for the judge.",
    "play:choose-sign": () => "The judge chose his sign.",
    "note:sign": ({ left, hasMaster }): string => {
      if (left === 0) return "Your sign is used up. You cannot ask for another vote.";
      const where = hasMaster
        ? "You agree on a sign with the game master at night, and give it during a vote."
        : "By day, the button for your sign is here on this card.";
      return `${where} ${
        plural(left, { one: "You can use it once.", other: "You can use it # times." })
      }`;
    },
    "option:judgeRequests": "Extra votes for the judge",
    refusals: {
      "no-judge": "There is no judge to ask for another vote.",
      "judge-powerless": "The judge has lost the power to ask for another vote.",
      "judge-has-no-sign": "The judge has not chosen a sign yet.",
      "judge-requests-spent": "The judge has no extra votes left.",
    },
    asked: "The judge asked for another vote.",
    gaveSign: "The judge gave his sign",
    gaveSignHint: "Another vote follows this one.",
    "count:sign": (left) => plural(left, { one: "# request left", other: "# requests left" }),
    newVote: "The judge calls a new vote",
    giveSign: "Give the sign for a second vote",
    withdrawSign: "Sign given. Take it back",
  },
  "rusty-sword-knight": {
    name: "Rusty Sword Knight",
    identity: "the rusty sword knight",
    power: "If eaten, wounds the first wolf to the left, who dies at the end of the day.",
    "death:rusty-sword-knight": (name) => `${name} died of a wound from the rusty sword`,
    "mark:contaminated": "Dies this evening",
  },
} satisfies RoleEntries;
