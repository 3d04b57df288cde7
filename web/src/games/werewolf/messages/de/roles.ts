import type { roles as english } from "../en/roles.ts";

const VILLAGE_GOAL = "Du gewinnst, wenn der letzte Werwolf tot ist.";
const WOLF_GOAL = "Du gewinnst, wenn die Wölfe das Dorf übernehmen.";

/**
 * An `identity` is in the nominative, so sentences use it only after „ist“ or „war“.
 * A long `name` has soft hyphens, because a tile in a crowd holds only about eight letters.
 */
export const roles: typeof english = {
  werewolf: {
    name: "Werwolf",
    identity: "ein Werwolf",
    power: "Sucht jede Nacht mit dem Rudel ein Opfer aus und tut am Tag ganz unschuldig.",
    goal: WOLF_GOAL,
  },
  "big-bad-wolf": {
    name: "Großer böser Wolf",
    identity: "der große böse Wolf",
    power: "Jagt mit dem Rudel und frisst dann ein zweites Opfer, solange kein Wolf tot ist.",
    goal: WOLF_GOAL,
  },
  "vile-father-of-wolves": {
    name: "Urwolf",
    identity: "der Urwolf",
    power: "Jagt mit dem Rudel. Kann einmal im Spiel das Opfer in einen Wolf verwandeln.",
    goal: WOLF_GOAL,
  },
  "white-werewolf": {
    name: "Weißer Werwolf",
    identity: "der weiße Werwolf",
    power: "Jagt mit dem Rudel und darf in manchen Nächten heimlich einen Wolf fressen.",
    goal: "Du gewinnst allein, wenn außer dir niemand mehr lebt.",
  },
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
  },
  cupid: {
    name: "Amor",
    identity: "Amor",
    power: "Wählt in der ersten Nacht zwei Verliebte. Sie leben und sterben gemeinsam.",
    goal: VILLAGE_GOAL,
  },
  witch: {
    name: "Hexe",
    identity: "die Hexe",
    power: "Hat einen Heiltrank für das Opfer der Wölfe und einen Gifttrank, für wen sie will.",
    goal: VILLAGE_GOAL,
  },
  hunter: {
    name: "Jäger",
    identity: "der Jäger",
    power: "Feuert im Sterben einen letzten Schuss ab und nimmt jemanden mit.",
    goal: VILLAGE_GOAL,
  },
  "little-girl": {
    name: "Kleines Mädchen",
    identity: "das kleine Mädchen",
    power:
      "Darf die Wölfe ausspähen, durch die Finger oder am Handy, kann dabei aber ertappt werden. Der Beschützer kann es nicht retten.",
    goal: VILLAGE_GOAL,
  },
  guard: {
    name: "Be\u00ADschützer",
    identity: "der Beschützer",
    power: "Schützt jede Nacht eine Person vor dem Rudel, aber nie zweimal in Folge dieselbe.",
    goal: VILLAGE_GOAL,
  },
  ancient: {
    name: "Der Alte",
    identity: "der Alte",
    power: "Überlebt den ersten Biss der Wölfe. Tötet ihn das Dorf, verliert es seine Kräfte.",
    goal: VILLAGE_GOAL,
  },
  scapegoat: {
    name: "Sünden\u00ADbock",
    identity: "der Sündenbock",
    power: "Muss bei Gleichstand sterben und bestimmt dann, wer morgen nicht abstimmen darf.",
    goal: VILLAGE_GOAL,
  },
  idiot: {
    name: "Dorfdepp",
    identity: "der Dorfdepp",
    power: "Wird beim ersten Urteil des Dorfes begnadigt, darf aber nie wieder abstimmen.",
    goal: VILLAGE_GOAL,
  },
  "two-sisters": {
    name: "Zwei Schwes\u00ADtern",
    identity: "eine der zwei Schwestern",
    power: "Die Schwestern kennen sich und schmieden in manchen Nächten Pläne.",
    goal: VILLAGE_GOAL,
  },
  "three-brothers": {
    name: "Drei Brüder",
    identity: "einer der drei Brüder",
    power: "Die Brüder kennen sich und schmieden in manchen Nächten Pläne.",
    goal: VILLAGE_GOAL,
  },
  fox: {
    name: "Fuchs",
    identity: "der Fuchs",
    power: "Wittert nachts, ob unter drei Nachbarn ein Wolf ist. Wenn nicht, ist seine Kraft weg.",
    goal: VILLAGE_GOAL,
  },
  "bear-tamer": {
    name: "Bären\u00ADführer",
    identity: "der Bärenführer",
    power: "Sein Bär brummt am Morgen, wenn neben dem Bärenführer ein Wolf sitzt.",
    goal: VILLAGE_GOAL,
  },
  "stuttering-judge": {
    name: "Stottern\u00ADder Richter",
    identity: "der stotternde Richter",
    power: "Kann mit einem geheimen Zeichen am selben Tag eine zweite Abstimmung verlangen.",
    goal: VILLAGE_GOAL,
  },
  "rusty-sword-knight": {
    name: "Ritter der rostigen Klinge",
    identity: "der Ritter der rostigen Klinge",
    power: "Wird er gefressen, verletzt er den ersten Wolf zu seiner Linken. Der stirbt am Abend.",
    goal: VILLAGE_GOAL,
  },
  thief: {
    name: "Dieb",
    identity: "der Dieb",
    power: "Darf in der ersten Nacht seine Rolle gegen eine Zusatzkarte tauschen.",
    goal: "Du gewinnst mit deiner neuen Rolle. Nimmst du keine, gewinnst du mit dem Dorf.",
  },
  "wild-child": {
    name: "Wildes Kind",
    identity: "das wilde Kind",
    power: "Wählt in der ersten Nacht ein Vorbild und wird zum Wolf, wenn das Vorbild stirbt.",
    goal: "Du gewinnst mit dem Dorf. Bist du erst ein Wolf, gewinnst du mit den Wölfen.",
  },
  "dog-wolf": {
    name: "Wolfs\u00ADhund",
    identity: "der Wolfshund",
    power: "Entscheidet in der ersten Nacht: treuer Hund des Dorfes oder Wolf im Rudel?",
    goal: "Du gewinnst mit der Seite, die du wählst.",
  },
  angel: {
    name: "Engel",
    identity: "der Engel",
    power: "Lässt das Spiel mit einer Abstimmung beginnen und hofft, dabei rauszufliegen.",
    goal: "Du gewinnst allein, wenn dich diese Abstimmung oder in der ersten Nacht das Rudel " +
      "erwischt. Sonst hilf dem Dorf.",
  },
  "pied-piper": {
    name: "Flöten\u00ADspieler",
    identity: "der Flötenspieler",
    power: "Verzaubert mit seiner Melodie Nacht für Nacht mehr Leute.",
    goal: "Du gewinnst allein, wenn alle anderen Lebenden verzaubert sind.",
  },
  raven: {
    name: "Rabe",
    identity: "der Rabe",
    power: "Darf jede Nacht jemanden anschwärzen. Das zählt am Tag als zusätzliche Stimmen.",
    goal: VILLAGE_GOAL,
  },
  actor: {
    name: "Gaukler",
    identity: "der Gaukler",
    power: "Darf jede Nacht eine Zusatzrolle spielen, bis zur nächsten. Jede Karte wirkt einmal.",
    goal: VILLAGE_GOAL,
  },
  "devoted-servant": {
    name: "Ergebene Magd",
    identity: "die ergebene Magd",
    power: "Darf die Rolle einer eben gestorbenen Person übernehmen, bevor sie aufgedeckt wird.",
    goal: "Du gewinnst mit dem Dorf oder mit der Rolle, die du übernimmst.",
  },
  "prejudiced-manipulator": {
    name: "Verbit\u00ADterter Greis",
    identity: "der verbitterte Greis",
    power: "Gehört zu einer der zwei Gruppen im Dorf und hetzt gegen die andere.",
    goal: "Du gewinnst allein, wenn du die ganze andere Gruppe überlebst.",
  },
};
