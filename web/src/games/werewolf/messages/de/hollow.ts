import type { Facts, hollow as english } from "../en/hollow.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";
import { werewolf } from "./werewolf.ts";

type Sentence = (facts: Facts) => string;

const identity = ({ role, side }: Facts) => {
  if (role) return werewolf.roles[role].identity;
  return side === "werewolves" ? "auf der Seite der Wölfe" : "auf der Seite des Dorfes";
};
const camp = ({ side }: Facts) => side === "werewolves" ? "die Wölfe" : "das Dorf";
/** In the accusative. */
const anyone = (names: string[]) => list(names) || "niemanden";
const vision: Sentence = (facts) => `${list(facts.names)} ist ${identity(facts)}.`;
const scent: Sentence = ({ names, side }) =>
  `Unter ${list(names)} ist ${side === "werewolves" ? "ein" : "kein"} Wolf.`;
const meeting: Sentence = ({ actors }) =>
  plural(actors.length, { one: "Allein erwacht: ", other: "Sie haben einander erkannt: " }) +
  `${list(actors)}.`;
const cardTaken: Sentence = (facts) =>
  `${list(facts.actors)} ${facts.role ? `ist jetzt ${identity(facts)}` : "nahm keine Karte"}.`;

export const hollow: typeof english = {
  clues: {
    vision,
    scent,
    paired: ({ names }) => `Du hast ${list(names)} verkuppelt.`,
    lover: (facts) =>
      `Du bist in ${list(facts.names)}${facts.role ? ` (${identity(facts)})` : ""} verliebt. ` +
      "Ihr lebt und sterbt gemeinsam.",
    siblings: ({ names }) => `Deine Familie: ${list(names)}.`,
    model: ({ names }) => `Dein Vorbild ist ${list(names)}.`,
    pack: ({ names }) => `Das Rudel: ${list(names)}.`,
    charmed: ({ names }) => `Vom Flötenspieler verzaubert: ${list(names)}.`,
    "new-role": (facts) => `Du hast eine Karte genommen und bist jetzt ${identity(facts)}.`,
    side: (facts) => `Du hast dich für ${camp(facts)} entschieden.`,
    turned: () => "Du bist jetzt ein Wolf.",
    powerless: () => "Du hast deine Kraft verloren.",
    peek: ({ names }) => `Du hast geblinzelt. Unter ${list(names)} ist ein Wolf.`,
    spy: ({ names }) => `Das Rudel hat ${list(names)} beim Blinzeln ertappt: das kleine Mädchen!`,
    prey: ({ names }) => `Das Rudel hat ${list(names)} angegriffen.`,
  },
  rumours: {
    growl: () => "Der Bär brummt!",
    vision: (facts) => `Die Seherin hat gesehen: Jemand ist ${identity(facts)}.`,
    "thief-card": (facts) => `Der Dieb ist jetzt ${identity(facts)}.`,
    "dog-wolf-side": (facts) => `Der Wolfshund hat sich für ${camp(facts)} entschieden.`,
    "wild-child": () => "Das wilde Kind ist zu den Wölfen übergelaufen.",
    charmed: ({ names }) => `Der Flötenspieler hat ${list(names)} verzaubert.`,
    revenge: () => "Das Dorf hat den Alten getötet und verliert all seine Kräfte.",
  },
  verdicts: {
    elected: ({ names }) => `${list(names)} ist zum Hauptmann gewählt.`,
    condemned: ({ names }) => `Das Dorf zeigt auf ${list(names)}.`,
    scapegoat: ({ names }) => `Gleichstand zwischen ${list(names)}.`,
    "sheriff-settles": ({ names }) => `${list(names)} liegen gleichauf. Der Hauptmann entscheidet.`,
    "run-off": ({ names }) => `${list(names)} liegen gleichauf. Es gibt eine Stichwahl.`,
    nobody: () => "Die Abstimmung trifft niemanden.",
  },
  plays: {
    settle: ({ names }) => `Der Hauptmann wählt ${anyone(names)}.`,
    delegate: ({ names }) => `Der Orden des Hauptmanns geht an ${anyone(names)}.`,
    shoot: ({ actors, names }) => `${list(actors)} zielt auf ${anyone(names)}.`,
    ban: ({ names }) => `Der Sündenbock schließt ${anyone(names)} von der Abstimmung morgen aus.`,
    bury: () => "Das Dorf begräbt seine Toten.",
    steal: cardTaken,
    act: cardTaken,
    "choose-side": (facts) => `${list(facts.actors)} entschied sich für ${camp(facts)}.`,
    pair: ({ names }) => `Amors Pfeile trafen ${anyone(names)}.`,
    look: (facts) =>
      facts.names.length ? `Die Seherin sah: ${vision(facts)}` : "Die Seherin sah niemanden an.",
    sniff: (facts) =>
      facts.side ? `Der Fuchs schnupperte. ${scent(facts)}` : "Der Fuchs blieb in seinem Bau.",
    "meet-lovers": meeting,
    "meet-sisters": meeting,
    "meet-brothers": meeting,
    "meet-charmed": ({ actors }) => `Die Verzauberten erwachten: ${list(actors)}.`,
    "choose-sign": () => "Der Richter wählte sein Zeichen.",
    "choose-model": ({ names }) => `Das wilde Kind nahm sich ${anyone(names)} zum Vorbild.`,
    mark: ({ names }) => `Der Rabe schwärzte ${anyone(names)} an.`,
    protect: ({ names }) => `Der Beschützer wachte über ${anyone(names)}.`,
    hunt: ({ names }) => `Die Wölfe griffen ${anyone(names)} an.`,
    "white-hunt": ({ names }) => `Der weiße Werwolf griff ${anyone(names)} an.`,
    charm: ({ names }) => `Der Flötenspieler verzauberte ${anyone(names)}.`,
    "big-bad-hunt": ({ names }) => `Der große böse Wolf griff ${anyone(names)} an.`,
  },
  rescues: {
    guard: (name) => `Der Beschützer rettet ${name}.`,
    witch: (name) => `Der Trank der Hexe rettet ${name}.`,
    ancient: (name) => `${name}, der Alte, verliert ein Leben und kommt davon.`,
  },
  sides: { villagers: "Das Dorf", werewolves: "Die Wölfe" },
  dated: (turn, clue) => `Nacht ${turn}: ${clue}`,

  dawn: "Die Sonne geht auf, und das Dorf erwacht.",
  quietNight: "In der Nacht ist niemand gestorben.",
  death: (name, cause) => `${werewolf.death(name, cause)}.`,
  pardoned: (name) => `${name} ist der Dorfdepp und wird verschont, darf aber nie mehr abstimmen.`,
  healed: (name) => `Die Hexe gab ${name} den Heiltrank.`,
  poisoned: (name) => `Die Hexe vergiftete ${name}.`,
  noPotion: "Die Hexe nutzte keinen Trank.",
  infected: (name) => `Der Urwolf versuchte, ${name} zu verwandeln.`,
  resisted: (name) => `${name} widersteht der Verwandlung und wird stattdessen gebissen.`,
  servantTook: (name) => `Die ergebene Magd übernahm die Rolle von ${name}.`,
  judgeAsked: "Der Richter verlangte noch eine Abstimmung.",
  electionTied: (names) =>
    `${list(names)} liegen bei der Hauptmannswahl gleichauf. Das Dorf wählt noch einmal.`,
  lotDrawn: (name) => `Wieder Gleichstand! Das Los fällt auf ${name}.`,
  wolfChose: (wolf, prey) => `${wolf} wollte ${prey} angreifen.`,
  girlPeeked: (girl, names) => `${girl} blinzelte und erspähte ${list(names)}.`,
  girlSeen: "Das Rudel hat es bemerkt.",
  turned: (name) => `${name} schließt sich den Wölfen an.`,
  disarmed: (names) => `Ab jetzt machtlos: ${list(names)}.`,

  sheriff: "Haupt\u00ADmann",
  banned: "Keine Stimme",
  group: (group) => `Gruppe ${group}`,
  winner: "Sieg",
  news: "Neuigkeiten",
  story: "Die ganze Geschichte",
  noStory: "Noch ist nichts passiert.",
  over: "Spielende",
  cancelled: { title: "Das Spiel wurde abgebrochen", reason: "Niemand gewinnt." },
};
