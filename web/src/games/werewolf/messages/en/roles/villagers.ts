import { list, plural } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleTables.ts";
import {
  anyone,
  interval,
  meeting,
  scent,
  secret,
  SHOULDERS,
  task,
  VILLAGE_GOAL,
  vision,
} from "./phrases.ts";

export const villagers = {
  villager: {
    name: "Villager",
    identity: "a villager",
    power: "Has no magic: only sharp eyes, a loud voice and a vote.",
    goal: VILLAGE_GOAL,
  },
  "villager-villager": {
    name: "Villager-Villager",
    identity: "the villager-villager",
    power: "Has no magic and no secret: everyone knows this role from the start.",
    goal: VILLAGE_GOAL,
  },
  seer: {
    name: "Seer",
    identity: "the seer",
    power: "Learns one player’s true role each night.",
    goal: VILLAGE_GOAL,
    calls: { look: secret("The seer", "Seer", "Point at someone whose secret you want to know.") },
    tasks: {
      look: task("Look at a card", "You learn this player’s secret at the end of the night."),
    },
    plays: {
      look: (facts) =>
        facts.names.length ? `The seer saw that ${vision(facts)}` : "The seer looked at nobody.",
    },
    clues: { vision },
    rumours: { vision: (facts) => `The seer saw someone who is ${facts.identity}.` },
    deaths: { seer: null },
    marks: { seen: "Seen tonight" },
    options: {
      seerIsTalkative: {
        label: "Talkative seer",
        hint: "The village hears what was seen, but not of whom.",
      },
      seerSeesRoles: { label: "The seer sees roles", hint: "If off, only the side." },
    },
    lines: { master: { forecast: { showSeer: "Show the seer" } } },
    refusals: { "cannot-look-at-self": "The seer has to look at someone else." },
  },
  cupid: {
    name: "Cupid",
    identity: "Cupid",
    power: "Picks two lovers on the first night. If one dies, so does the other.",
    goal: VILLAGE_GOAL,
    calls: {
      pair: secret("Cupid", "Cupid", "Point at two people who will fall in love."),
      "meet-lovers": secret("The lovers", "Lovers", "See whom you love.", SHOULDERS),
    },
    tasks: {
      pair: task("Choose a lover", "Your two picks fall in love. If one dies, so does the other."),
    },
    plays: {
      pair: ({ names }) => `Cupid’s arrows struck ${anyone(names)}.`,
      "meet-lovers": meeting,
    },
    clues: {
      paired: ({ names }) => `You made ${list(names)} fall in love.`,
      lover: (facts) =>
        `You are in love with ${list(facts.names)}${facts.role ? `, ${facts.identity}` : ""}. ` +
        "If one of you dies, so does the other.",
    },
    deaths: { cupid: (name) => `${name} died of a broken heart` },
    marks: { "in-love": "In love" },
    victories: {
      lovers: { title: "The lovers win!", reason: "They have outlived everyone else, together." },
    },
    topics: { lovers: "The lovers" },
    options: {
      loversSeeRoles: { label: "The lovers learn each other’s roles" },
      cupidWinsWithLovers: {
        label: "Cupid wins with the lovers",
        hint: "Cupid then cannot be one of them.",
      },
    },
    lines: { master: { loversSeeRoles: "Show each lover the other’s role." } },
    refusals: { "cannot-love-self": "By your house rules, Cupid cannot be one of the lovers." },
  },
  witch: {
    name: "Witch",
    identity: "the witch",
    power: "Has one potion to save the wolves’ victim, and one to poison anyone.",
    goal: VILLAGE_GOAL,
    calls: {
      brew: secret("The witch", "Witch", "Will you save a life tonight? Will you take one?"),
    },
    tasks: {
      heal: (victims) => ({
        title: "Use the healing potion?",
        detail: victims.length
          ? `The wolves attacked ${list(victims)}. You can heal once a game.`
          : "You are shown no victim tonight. You can heal once a game.",
      }),
      poison: task("Use the poison?", "Whoever you pick dies at dawn. You can poison once a game."),
    },
    deaths: { witch: (name) => `${name} was poisoned` },
    rescues: { witch: (name) => `The witch’s potion saves ${name}.` },
    marks: { "drank-life-potion": "Healed", "drank-death-potion": "Poisoned" },
    options: { witchSeesVictims: { label: "The witch is shown the victims" } },
    lines: {
      hollow: {
        healed: (name: string) => `The witch gave ${name} the healing potion.`,
        poisoned: (name: string) => `The witch poisoned ${name}.`,
        noPotion: "The witch used no potion.",
      },
      werewolf: {
        healingPotion: (left: boolean): string =>
          left ? "Healing potion: ready." : "Healing potion: used.",
        poison: (left: boolean): string => left ? "Poison: ready." : "Poison: used.",
      },
      master: {
        board: {
          healing: (left: boolean): string => left ? "Can heal" : "Healing used",
          poison: (left: boolean): string => left ? "Can poison" : "Poison used",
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
      },
    },
    refusals: {
      "not-a-victim": "Only tonight’s victim can be healed.",
      "life-potion-spent": "The healing potion is used up.",
      "death-potion-spent": "The poison is used up.",
      "both-potions-on-one": "One player cannot drink both potions.",
    },
  },
  hunter: {
    name: "Hunter",
    identity: "the hunter",
    power: "On dying, fires one last shot and takes someone along.",
    goal: VILLAGE_GOAL,
    calls: {
      shoot: { title: "The hunter’s shot", say: "Hunter, you have one last shot. Who is it for?" },
    },
    choices: {
      shoot: {
        title: "Take your last shot",
        hint: "You are dying, hunter. Whoever you pick dies with you.",
        confirm: (names) => `Shoot ${list(names)}`,
        waiting: (names) => `${list(names)} has one last shot`,
      },
    },
    owed: { shoot: "The hunter gets a last shot." },
    plays: { shoot: ({ actors, names }) => `${list(actors)} takes aim at ${anyone(names)}.` },
    deaths: { hunter: (name) => `${name} was shot by the hunter` },
    refusals: { "no-shot": "You have no shot to fire." },
  },
  raven: {
    name: "Raven",
    identity: "the raven",
    power: "May mark a player each night, who starts the next vote with extra votes against them.",
    goal: VILLAGE_GOAL,
    duringHunt: "the raven",
    calls: {
      mark: secret("The raven", "Raven", "You may point at someone to mark for tomorrow’s vote."),
    },
    tasks: {
      mark: task("Mark a player", "They start tomorrow’s vote with votes already against them."),
    },
    plays: { mark: ({ names }) => `The raven marked ${anyone(names)}.` },
    deaths: { raven: null },
    marks: { "raven-marked": "Raven’s mark" },
    options: { ravenPenalty: { label: "Votes that the raven’s mark adds" } },
    lines: {
      master: {
        vote: { raven: (name: string) => `The raven’s votes against ${name} are added for you.` },
      },
      unmoderated: { raven: "Raven’s mark" },
    },
  },
  guard: {
    name: "Guard",
    identity: "the guard",
    power: "Protects one player from the pack each night, but not the same one twice in a row.",
    goal: VILLAGE_GOAL,
    duringHunt: "the guard",
    calls: { protect: secret("The guard", "Guard", "Point at someone to protect tonight.") },
    tasks: {
      protect: task("Protect a player", "The wolves cannot eat the player you watch over tonight."),
    },
    plays: { protect: ({ names }) => `The guard protected ${anyone(names)}.` },
    deaths: { guard: null },
    rescues: { guard: (name) => `The guard’s protection saves ${name}.` },
    marks: { protected: "Protected" },
    options: {
      guardCoversLittleGirl: { label: "The guard can protect the little girl" },
      guardMayRepeat: {
        label: "The guard may repeat",
        hint: "The same player, two nights running.",
      },
    },
    refusals: {
      "cannot-protect-twice": "The guard cannot protect the same player two nights running.",
    },
  },
  "little-girl": {
    name: "Little Girl",
    identity: "the little girl",
    power:
      "May peek at the wolves as they hunt, through her fingers or on her phone, but they may catch her. The guard cannot save her.",
    goal: VILLAGE_GOAL,
    duringHunt: "the little girl",
    tasks: {
      peek: task(
        "Dare to peek?",
        "Pick yourself to glimpse two players, one a wolf. You may be seen.",
      ),
    },
    clues: {
      peek: ({ names }) => `You peeked. There is a wolf among ${list(names)}.`,
      spy: ({ names }) => `The pack caught ${list(names)} peeking: that is the little girl.`,
    },
    lines: {
      hollow: {
        girlPeeked: (girl: string, names: string[]) =>
          `${girl} peeked, and glimpsed ${list(names)}.`,
        girlSeen: "The pack noticed her.",
      },
    },
  },
  ancient: {
    name: "Ancient",
    identity: "the ancient",
    power:
      "Survives the wolves’ first bite. If the village kills the ancient, it loses its powers.",
    goal: VILLAGE_GOAL,
    rumours: {
      revenge: () => "The village has killed its ancient. Every villager’s power is gone.",
    },
    deaths: { ancient: (name) => `${name} died along with the ancient` },
    rescues: { ancient: (name) => `${name}, the ancient, loses a life and survives.` },
    options: {
      ancientLives: { label: "The ancient’s lives against wolves" },
      ancientTakesRevenge: {
        label: "The ancient takes revenge",
        hint: "A village that kills the ancient loses its powers.",
      },
    },
    lines: {
      master: {
        board: {
          livesLost: (lost: number) => plural(lost, { one: "# life lost", other: "# lives lost" }),
        },
      },
    },
  },
  scapegoat: {
    name: "Scapegoat",
    identity: "the scapegoat",
    power:
      "Takes the blame and dies when a vote is tied, then picks who may not vote the next day.",
    goal: VILLAGE_GOAL,
    calls: {
      ban: {
        title: "The scapegoat’s ban",
        say: "Scapegoat, name anyone who may not vote tomorrow.",
      },
    },
    choices: {
      ban: {
        title: "Ban some voters",
        hint: "You took the blame. Pick everyone who may not vote tomorrow.",
        confirm: ({ length }) =>
          length ? plural(length, { one: "Ban # player", other: "Ban # players" }) : "Ban nobody",
        waiting: (names) => `${list(names)} is banning voters`,
      },
    },
    owed: { ban: "The scapegoat bans voters." },
    plays: { ban: ({ names }) => `The scapegoat bans ${anyone(names)} from tomorrow’s vote.` },
    deaths: { tie: (name) => `${name} took the blame for the tied vote`, scapegoat: null },
    verdicts: { scapegoat: ({ names }) => `The vote is tied between ${list(names)}.` },
    ties: { scapegoat: "A scapegoat, if there is one, dies for a tie. If not:" },
    refusals: { "already-banned": "That player has already lost their vote." },
  },
  idiot: {
    name: "Idiot",
    identity: "the idiot",
    power: "Is forgiven the first time the village votes them out, but never votes again.",
    goal: VILLAGE_GOAL,
    options: {
      idiotDiesWithAncient: {
        label: "The idiot dies with the ancient",
        hint: "Only once revealed.",
      },
    },
    lines: {
      hollow: {
        pardoned: (name: string) =>
          `${name} is the idiot, and is spared, but may never vote again.`,
      },
    },
  },
  "two-sisters": {
    name: "Two Sisters",
    identity: "one of the two sisters",
    power: "The sisters know each other, and wake on some nights to make plans.",
    goal: VILLAGE_GOAL,
    calls: { "meet-sisters": secret("The two sisters", "Sisters", "Confer without a sound.") },
    plays: { "meet-sisters": meeting },
    options: { sistersInterval: { label: "The sisters meet", describe: interval } },
  },
  "three-brothers": {
    name: "Three Brothers",
    identity: "one of the three brothers",
    power: "The brothers know each other, and wake on some nights to make plans.",
    goal: VILLAGE_GOAL,
    calls: { "meet-brothers": secret("The three brothers", "Brothers", "Confer without a sound.") },
    plays: { "meet-brothers": meeting },
    options: { brothersInterval: { label: "The brothers meet", describe: interval } },
  },
  fox: {
    name: "Fox",
    identity: "the fox",
    power:
      "May sniff three neighbours each night to learn if a wolf is among them. A miss ends the power.",
    goal: VILLAGE_GOAL,
    calls: {
      sniff: secret(
        "The fox",
        "Fox",
        "You may point at someone, to sniff them and both their neighbours.",
      ),
    },
    tasks: {
      sniff: task(
        "Sniff for wolves",
        "You learn if this player or one of their neighbours is a wolf.",
      ),
    },
    plays: {
      sniff: (facts) =>
        facts.side ? `The fox sniffed. ${scent(facts)}` : "The fox stayed in his den.",
    },
    clues: { scent },
    deaths: { fox: null },
    options: {
      foxLosesPowerOnMiss: { label: "A miss ends the fox’s power", hint: "A miss finds no wolf." },
    },
    lines: {
      master: {
        forecast: {
          showFox: "Show the fox",
          wolfNear: "Nod: there is a wolf",
          noWolf: "Shake your head: no wolf",
        },
      },
    },
  },
  "bear-tamer": {
    name: "Bear Tamer",
    identity: "the bear tamer",
    power: "Has a bear that growls at dawn if a wolf sits next to its tamer.",
    goal: VILLAGE_GOAL,
    rumours: { growl: () => "The bear growls!" },
    deaths: { "bear-tamer": null },
    marks: { growls: "Bear growls" },
    options: { bearGrowlsAtTamer: { label: "The bear growls at an infected tamer" } },
  },
  "stuttering-judge": {
    name: "Stuttering Judge",
    identity: "the stuttering judge",
    power: "Can give a secret sign to make the village vote a second time that day.",
    goal: VILLAGE_GOAL,
    calls: {
      "judge-vote": {
        title: "The judge’s vote",
        say: "The stuttering judge demands another vote, right now. On three, point.",
      },
      "choose-sign": secret(
        "The stuttering judge",
        "Judge",
        "Show me the sign that will ask for another vote.",
        "Remember the sign, and watch for it during votes.",
      ),
    },
    owed: { "judge-vote": "The village votes again, for the judge." },
    plays: { "choose-sign": () => "The judge chose his sign." },
    options: { judgeRequests: { label: "Extra votes for the judge" } },
    lines: {
      hollow: { judgeAsked: "The judge asked for another vote." },
      master: {
        choice: { judge: "The judge gave his sign", judgeHint: "Another vote follows this one." },
        board: {
          requests: (made: number) =>
            plural(made, { one: "# request made", other: "# requests made" }),
        },
      },
      timed: { ballot: { judge: "The judge calls a new vote" } },
      unmoderated: {
        sign: {
          give: "Give the sign for a second vote",
          withdraw: "Sign given. Take it back",
        },
      },
    },
    refusals: {
      "no-judge": "There is no judge to ask for another vote.",
      "judge-powerless": "The judge has lost the power to ask for another vote.",
      "judge-has-no-sign": "The judge has not chosen a sign yet.",
      "judge-requests-spent": "The judge has no extra votes left.",
    },
  },
  "rusty-sword-knight": {
    name: "Rusty Sword Knight",
    identity: "the rusty sword knight",
    power: "If eaten, wounds the first wolf to the left, who dies at the end of the day.",
    goal: VILLAGE_GOAL,
    deaths: { "rusty-sword-knight": (name) => `${name} died of a wound from the rusty sword` },
    marks: { contaminated: "Dies at dusk" },
  },
} satisfies RoleEntries;
