import { list, plural } from "../../../../../messages/de/grammar.ts";
import type { villagers as english } from "../../en/roles/villagers.ts";
import {
  anyone,
  interval,
  meeting,
  scent,
  secret,
  secretGroup,
  SHOULDERS,
  task,
  VILLAGE_GOAL,
  vision,
} from "./phrases.ts";

export const villagers: typeof english = {
  villager: {
    name: "Dorf\u00ADbe\u00ADwohner",
    identity: "ein Dorfbewohner",
    power: "Kann nicht zaubern, hat aber scharfe Augen, ein flinkes Mundwerk und eine Stimme.",
    goal: VILLAGE_GOAL,
  },
  "villager-villager": {
    name: "Reine Seele",
    identity: "die reine Seele",
    power: "Hat weder Zauber noch Geheimnis: Alle kennen diese Rolle von Anfang an.",
    goal: VILLAGE_GOAL,
  },
  seer: {
    name: "Seherin",
    identity: "die Seherin",
    power: "Erfährt jede Nacht die wahre Rolle einer Person.",
    goal: VILLAGE_GOAL,
    calls: {
      look: secret("Die Seherin", "Zeig auf die Person, deren Geheimnis du erfahren willst."),
    },
    tasks: {
      look: task(
        "Sieh eine Karte an",
        "Am Ende der Nacht erfährst du das Geheimnis dieser Person.",
      ),
    },
    plays: {
      look: (facts) =>
        facts.names.length ? `Die Seherin sah: ${vision(facts)}` : "Die Seherin sah niemanden an.",
    },
    clues: { vision },
    rumours: { vision: (facts) => `Die Seherin hat gesehen: Jemand ist ${facts.identity}.` },
    deaths: { seer: null },
    marks: { seen: "Durchschaut" },
    options: {
      seerIsTalkative: {
        label: "Geschwätzige Seherin",
        hint: "Das Dorf hört, was sie sah, aber nicht, bei wem.",
      },
      seerSeesRoles: { label: "Die Seherin sieht Rollen", hint: "Sonst nur die Seite." },
    },
    lines: { master: { forecast: { showSeer: "Zeig der Seherin" } } },
    refusals: { "cannot-look-at-self": "Die Seherin muss jemand anderen ansehen." },
  },
  cupid: {
    name: "Amor",
    identity: "Amor",
    power: "Wählt in der ersten Nacht zwei Verliebte. Sie leben und sterben gemeinsam.",
    goal: VILLAGE_GOAL,
    calls: {
      pair: secret("Amor", "Zeig auf zwei, die sich verlieben sollen."),
      "meet-lovers": secretGroup("Die Verliebten", "Seht, wem euer Herz gehört.", SHOULDERS),
    },
    tasks: {
      pair: task("Verkupple zwei", "Die beiden verlieben sich. Sie leben und sterben gemeinsam."),
    },
    plays: { pair: ({ names }) => `Amors Pfeile trafen ${anyone(names)}.`, "meet-lovers": meeting },
    clues: {
      paired: ({ names }) => `Du hast ${list(names)} verkuppelt.`,
      lover: (facts) =>
        `Du bist in ${list(facts.names)}${facts.role ? ` (${facts.identity})` : ""} verliebt. ` +
        "Ihr lebt und sterbt gemeinsam.",
    },
    deaths: { cupid: (name) => `${name} ist an gebrochenem Herzen gestorben` },
    marks: { "in-love": "Verliebt" },
    victories: {
      lovers: { title: "Die Verliebten gewinnen!", reason: "Gemeinsam haben sie alle überlebt." },
    },
    topics: { lovers: "Die Verliebten" },
    options: {
      loversSeeRoles: { label: "Die Verliebten verraten sich ihre Rollen" },
      cupidWinsWithLovers: {
        label: "Amor gewinnt mit den Verliebten",
        hint: "Dann darf er sich nicht selbst wählen.",
      },
    },
    lines: { master: { loversSeeRoles: "Zeig den Verliebten gegenseitig ihre Rollen." } },
    refusals: { "cannot-love-self": "Nach euren Hausregeln darf Amor sich nicht selbst wählen." },
  },
  witch: {
    name: "Hexe",
    identity: "die Hexe",
    power: "Hat einen Heiltrank für das Opfer der Wölfe und einen Gifttrank, für wen sie will.",
    goal: VILLAGE_GOAL,
    calls: { brew: secret("Die Hexe", "Rettest du heute Nacht ein Leben? Nimmst du eines?") },
    tasks: {
      heal: (victims) => ({
        title: "Den Heiltrank nutzen?",
        detail: victims.length
          ? `Die Wölfe griffen ${list(victims)} an. Du kannst einmal im Spiel heilen.`
          : "Du siehst heute kein Opfer. Du kannst einmal im Spiel heilen.",
      }),
      poison: task("Das Gift nutzen?", "Diese Person stirbt am Morgen. Das geht einmal im Spiel."),
    },
    deaths: { witch: (name) => `${name} wurde vergiftet` },
    rescues: { witch: (name) => `Der Trank der Hexe rettet ${name}.` },
    marks: { "drank-life-potion": "Geheilt", "drank-death-potion": "Vergiftet" },
    options: { witchSeesVictims: { label: "Die Hexe sieht die Opfer" } },
    lines: {
      hollow: {
        healed: (name) => `Die Hexe gab ${name} den Heiltrank.`,
        poisoned: (name) => `Die Hexe vergiftete ${name}.`,
        noPotion: "Die Hexe nutzte keinen Trank.",
      },
      werewolf: {
        healingPotion: (left) => left ? "Heiltrank: bereit." : "Heiltrank: verbraucht.",
        poison: (left) => left ? "Gifttrank: bereit." : "Gifttrank: verbraucht.",
      },
      master: {
        board: {
          healing: (left) => left ? "Kann heilen" : "Hat geheilt",
          poison: (left) => left ? "Kann vergiften" : "Hat vergiftet",
        },
        witch: {
          show: (names) => `Zeig ihr, wer angegriffen wurde: ${list(names)}.`,
          hide: (names) => `Heute Nacht angegriffen: ${list(names)}. Sie darf es nicht erfahren.`,
          noVictim: "Es gibt niemanden zu retten.",
          heal: (name) => `${name} heilen`,
          healHint: "Sie hat einen Heiltrank.",
          poison: "Vergiften",
          confirm: (healed, poisoned) => {
            if (healed && poisoned) return `${healed} heilen, ${poisoned} vergiften`;
            if (healed) return `${healed} heilen`;
            return poisoned ? `${poisoned} vergiften` : "Keinen Trank nutzen";
          },
        },
      },
    },
    refusals: {
      "not-a-victim": "Nur das Opfer dieser Nacht kann geheilt werden.",
      "life-potion-spent": "Der Heiltrank ist verbraucht.",
      "death-potion-spent": "Der Gifttrank ist verbraucht.",
      "both-potions-on-one": "Niemand kann beide Tränke trinken.",
    },
  },
  hunter: {
    name: "Jäger",
    identity: "der Jäger",
    power: "Feuert im Sterben einen letzten Schuss ab und nimmt jemanden mit.",
    goal: VILLAGE_GOAL,
    calls: {
      shoot: {
        title: "Der Schuss des Jägers",
        say: "Jäger, du hast einen letzten Schuss. Wem gilt er?",
      },
    },
    choices: {
      shoot: {
        title: "Dein letzter Schuss",
        hint: "Du stirbst, Jäger. Wen du wählst, nimmst du mit.",
        confirm: (names) => `Auf ${list(names)} schießen`,
        waiting: (names) => `${list(names)} hat einen letzten Schuss`,
      },
    },
    owed: { shoot: "Der Jäger bekommt einen letzten Schuss." },
    plays: { shoot: ({ actors, names }) => `${list(actors)} zielt auf ${anyone(names)}.` },
    deaths: { hunter: (name) => `${name} wurde vom Jäger erschossen` },
    refusals: { "no-shot": "Du hast keinen Schuss." },
  },
  raven: {
    name: "Rabe",
    identity: "der Rabe",
    power: "Darf jede Nacht jemanden anschwärzen. Das zählt am Tag als zusätzliche Stimmen.",
    goal: VILLAGE_GOAL,
    duringHunt: "der Rabe",
    calls: {
      mark: secret("Der Rabe", "Du darfst jemanden für die Abstimmung morgen anschwärzen."),
    },
    tasks: {
      mark: task(
        "Schwärze jemanden an",
        "Diese Person hat morgen von Anfang an Stimmen gegen sich.",
      ),
    },
    plays: { mark: ({ names }) => `Der Rabe schwärzte ${anyone(names)} an.` },
    deaths: { raven: null },
    marks: { "raven-marked": "Angeschwärzt" },
    options: { ravenPenalty: { label: "Zusätzliche Stimmen durch den Raben" } },
    lines: {
      master: {
        vote: { raven: (name) => `Die Stimmen des Raben gegen ${name} kommen von selbst dazu.` },
      },
      unmoderated: { raven: "Ange\u00ADschwärzt" },
    },
  },
  guard: {
    name: "Be\u00ADschützer",
    identity: "der Beschützer",
    power: "Schützt jede Nacht eine Person vor dem Rudel, aber nie zweimal in Folge dieselbe.",
    goal: VILLAGE_GOAL,
    duringHunt: "der Beschützer",
    calls: { protect: secret("Der Beschützer", "Zeig, wen du heute Nacht beschützt.") },
    tasks: {
      protect: task(
        "Beschütze jemanden",
        "Diese Person ist heute Nacht vor dem Rudel in Sicherheit.",
      ),
    },
    plays: { protect: ({ names }) => `Der Beschützer wachte über ${anyone(names)}.` },
    deaths: { guard: null },
    rescues: { guard: (name) => `Der Beschützer rettet ${name}.` },
    marks: { protected: "Beschützt" },
    options: {
      guardCoversLittleGirl: { label: "Der Beschützer kann das Mädchen retten" },
      guardMayRepeat: {
        label: "Der Beschützer darf wiederholen",
        hint: "Dieselbe Person, zwei Nächte in Folge.",
      },
    },
    refusals: {
      "cannot-protect-twice": "Der Beschützer darf niemanden zwei Nächte in Folge schützen.",
    },
  },
  "little-girl": {
    name: "Kleines Mädchen",
    identity: "das kleine Mädchen",
    power:
      "Darf die Wölfe ausspähen, durch die Finger oder am Handy, kann dabei aber ertappt werden. Der Beschützer kann es nicht retten.",
    goal: VILLAGE_GOAL,
    duringHunt: "das kleine Mädchen",
    tasks: {
      peek: task(
        "Wagst du zu blinzeln?",
        "Wähle dich: Du siehst zwei, darunter einen Wolf. Du kannst auffliegen.",
      ),
    },
    clues: {
      peek: ({ names }) => `Du hast geblinzelt. Unter ${list(names)} ist ein Wolf.`,
      spy: ({ names }) => `Das Rudel hat ${list(names)} beim Blinzeln ertappt: das kleine Mädchen!`,
    },
    lines: {
      hollow: {
        girlPeeked: (girl, names) => `${girl} blinzelte und erspähte ${list(names)}.`,
        girlSeen: "Das Rudel hat es bemerkt.",
      },
    },
  },
  ancient: {
    name: "Der Alte",
    identity: "der Alte",
    power: "Überlebt den ersten Biss der Wölfe. Tötet ihn das Dorf, verliert es seine Kräfte.",
    goal: VILLAGE_GOAL,
    rumours: { revenge: () => "Das Dorf hat den Alten getötet und verliert all seine Kräfte." },
    deaths: { ancient: (name) => `${name} ist mit dem Alten gestorben` },
    rescues: { ancient: (name) => `${name}, der Alte, verliert ein Leben und kommt davon.` },
    options: {
      ancientLives: { label: "Leben des Alten gegen die Wölfe" },
      ancientTakesRevenge: {
        label: "Der Alte rächt sich",
        hint: "Tötet ihn das Dorf, verliert es seine Kräfte.",
      },
    },
    lines: { master: { board: { livesLost: (lost) => `${lost} Leben verloren` } } },
  },
  scapegoat: {
    name: "Sünden\u00ADbock",
    identity: "der Sündenbock",
    power: "Muss bei Gleichstand sterben und bestimmt dann, wer morgen nicht abstimmen darf.",
    goal: VILLAGE_GOAL,
    calls: {
      ban: {
        title: "Der Bann des Sündenbocks",
        say: "Sündenbock, wer darf morgen nicht abstimmen?",
      },
    },
    choices: {
      ban: {
        title: "Verteile Stimmverbote",
        hint: "Du musstest büßen. Wähle alle, die morgen nicht abstimmen dürfen.",
        confirm: ({ length }) =>
          length
            ? plural(length, { one: "# Person sperren", other: "# Personen sperren" })
            : "Niemanden sperren",
        waiting: (names) => `${list(names)} verteilt Stimmverbote`,
      },
    },
    owed: { ban: "Der Sündenbock verteilt Stimmverbote." },
    plays: {
      ban: ({ names }) => `Der Sündenbock schließt ${anyone(names)} von der Abstimmung morgen aus.`,
    },
    deaths: { tie: (name) => `${name} musste für den Gleichstand büßen`, scapegoat: null },
    verdicts: { scapegoat: ({ names }) => `Gleichstand zwischen ${list(names)}.` },
    ties: { scapegoat: "Bei Gleichstand stirbt der Sündenbock, falls es einen gibt. Sonst gilt:" },
    refusals: { "already-banned": "Diese Person hat ihre Stimme schon verloren." },
  },
  idiot: {
    name: "Dorfdepp",
    identity: "der Dorfdepp",
    power: "Wird beim ersten Urteil des Dorfes begnadigt, darf aber nie wieder abstimmen.",
    goal: VILLAGE_GOAL,
    options: {
      idiotDiesWithAncient: {
        label: "Der Dorfdepp stirbt mit dem Alten",
        hint: "Nur wenn er aufgedeckt ist.",
      },
    },
    lines: {
      hollow: {
        pardoned: (name) =>
          `${name} ist der Dorfdepp und wird verschont, darf aber nie mehr abstimmen.`,
      },
    },
  },
  "two-sisters": {
    name: "Zwei Schwes\u00ADtern",
    identity: "eine der zwei Schwestern",
    power: "Die Schwestern kennen sich und schmieden in manchen Nächten Pläne.",
    goal: VILLAGE_GOAL,
    calls: { "meet-sisters": secretGroup("Die zwei Schwestern", "Beratet euch ohne einen Laut.") },
    plays: { "meet-sisters": meeting },
    options: { sistersInterval: { label: "Die Schwestern treffen sich", describe: interval } },
  },
  "three-brothers": {
    name: "Drei Brüder",
    identity: "einer der drei Brüder",
    power: "Die Brüder kennen sich und schmieden in manchen Nächten Pläne.",
    goal: VILLAGE_GOAL,
    calls: { "meet-brothers": secretGroup("Die drei Brüder", "Beratet euch ohne einen Laut.") },
    plays: { "meet-brothers": meeting },
    options: { brothersInterval: { label: "Die Brüder treffen sich", describe: interval } },
  },
  fox: {
    name: "Fuchs",
    identity: "der Fuchs",
    power: "Wittert nachts, ob unter drei Nachbarn ein Wolf ist. Wenn nicht, ist seine Kraft weg.",
    goal: VILLAGE_GOAL,
    calls: {
      sniff: secret(
        "Der Fuchs",
        "Du darfst auf jemanden zeigen und dort und links und rechts daneben schnuppern.",
      ),
    },
    tasks: {
      sniff: task("Wittere Wölfe", "Du erfährst, ob dort oder direkt daneben ein Wolf sitzt."),
    },
    plays: {
      sniff: (facts) =>
        facts.side ? `Der Fuchs schnupperte. ${scent(facts)}` : "Der Fuchs blieb in seinem Bau.",
    },
    clues: { scent },
    deaths: { fox: null },
    options: {
      foxLosesPowerOnMiss: {
        label: "Der Fuchs kann seine Kraft verlieren",
        hint: "Sobald er keinen Wolf wittert.",
      },
    },
    lines: {
      master: {
        forecast: {
          showFox: "Zeig dem Fuchs",
          wolfNear: "Nicken: Da ist ein Wolf",
          noWolf: "Kopf schütteln: kein Wolf",
        },
      },
    },
  },
  "bear-tamer": {
    name: "Bären\u00ADführer",
    identity: "der Bärenführer",
    power: "Sein Bär brummt am Morgen, wenn neben dem Bärenführer ein Wolf sitzt.",
    goal: VILLAGE_GOAL,
    rumours: { growl: () => "Der Bär brummt!" },
    deaths: { "bear-tamer": null },
    marks: { growls: "Bär brummt" },
    options: {
      bearGrowlsAtTamer: { label: "Der Bär brummt, wenn sein Bärenführer verwandelt ist" },
    },
  },
  "stuttering-judge": {
    name: "Stottern\u00ADder Richter",
    identity: "der stotternde Richter",
    power: "Kann mit einem geheimen Zeichen am selben Tag eine zweite Abstimmung verlangen.",
    goal: VILLAGE_GOAL,
    calls: {
      "judge-vote": {
        title: "Der Richter lässt abstimmen",
        say: "Der stotternde Richter verlangt sofort noch eine Abstimmung. Bei drei wird gezeigt.",
      },
      "choose-sign": secret(
        "Der stotternde Richter",
        "Zeig mir das Zeichen, mit dem du noch eine Abstimmung verlangst.",
        "Merk dir das Zeichen und achte bei Abstimmungen darauf.",
      ),
    },
    owed: { "judge-vote": "Das Dorf stimmt für den Richter noch einmal ab." },
    plays: { "choose-sign": () => "Der Richter wählte sein Zeichen." },
    options: { judgeRequests: { label: "Extra-Abstimmungen des Richters" } },
    lines: {
      hollow: { judgeAsked: "Der Richter verlangte noch eine Abstimmung." },
      master: {
        choice: {
          judge: "Der Richter gab sein Zeichen",
          judgeHint: "Danach folgt noch eine Abstimmung.",
        },
        board: { requests: (made) => `${made} Zeichen gegeben` },
      },
      timed: { ballot: { judge: "Der Richter lässt neu abstimmen" } },
      unmoderated: {
        sign: {
          give: "Zweite Abstimmung verlangen",
          withdraw: "Zeichen gegeben. Zurücknehmen",
        },
      },
    },
    refusals: {
      "no-judge": "Es gibt keinen Richter, der noch eine Abstimmung verlangen könnte.",
      "judge-powerless": "Der Richter hat seine Kraft verloren.",
      "judge-has-no-sign": "Der Richter hat noch kein Zeichen gewählt.",
      "judge-requests-spent": "Der Richter hat keine Abstimmung mehr übrig.",
    },
  },
  "rusty-sword-knight": {
    name: "Ritter der rostigen Klinge",
    identity: "der Ritter der rostigen Klinge",
    power: "Wird er gefressen, verletzt er den ersten Wolf zu seiner Linken. Der stirbt am Abend.",
    goal: VILLAGE_GOAL,
    deaths: { "rusty-sword-knight": (name) => `${name} ist an der rostigen Klinge gestorben` },
    marks: { contaminated: "Stirbt am Abend" },
  },
};
