import { list, plural } from "../../../../../messages/de/grammar.ts";
import type { villagers as english } from "../../en/roles/villagers.ts";
import type { Sentence } from "../../roleEntry.ts";
import { anyone, interval, secret, secretGroup, SHOULDERS, task } from "./phrases.ts";

const scent: Sentence = ({ names, side }) =>
  `Unter ${list(names)} ist ${side === "werewolves" ? "ein" : "kein"} Wolf.`;

const meeting: Sentence = ({ actors }) =>
  plural(actors.length, { one: "Allein aufgewacht: ", other: "Sie haben sich gesehen: " }) +
  `${list(actors)}.`;

const vision: Sentence = (facts) => `${list(facts.names)} ist ${facts.identity}.`;

const healingPotion = (left: boolean): string =>
  left ? "Heiltrank: noch da." : "Heiltrank: verbraucht.";

const deathPotion = (left: boolean): string =>
  left ? "Gifttrank: noch da." : "Gifttrank: verbraucht.";

export const villagers: typeof english = {
  villager: {
    name: "Dorf\u00ADbe\u00ADwohner",
    identity: "ein Dorfbewohner",
    power: "Hat keine besondere Fähigkeit, passt aber gut auf, redet mit und stimmt ab.",
  },
  "villager-villager": {
    name: "Reine Seele",
    identity: "die reine Seele",
    power: "Hat keine besondere Fähigkeit. Alle wissen von Anfang an, wer diese Rolle hat.",
  },
  seer: {
    name: "Seherin",
    identity: "die Seherin",
    power: "Erfährt jede Nacht die wahre Rolle einer Person.",
    "call:look": secret("Die Seherin", "Zeig auf die Person, über die du mehr wissen willst."),
    "report:look": {
      label: "Karte angesehen",
      says: (name, night, foundWolf) =>
        `Als Seherin habe ich in Nacht ${night} ${name} angesehen: ` +
        (foundWolf ? "ein Wolf!" : "kein Wolf."),
      short: (name, foundWolf) => `${name}: ${foundWolf ? "ein Wolf" : "kein Wolf"}`,
    },
    "task:look": task(
      "Wessen Karte siehst du dir an?",
      "Du erfährst ihr Geheimnis noch heute Nacht. Es steht dann auf deiner Rollenkarte.",
    ),
    "play:look": (facts) =>
      facts.names.length
        ? `Die Seherin hat gesehen: ${vision(facts)}`
        : "Die Seherin hat niemanden angesehen.",
    "clue:vision": vision,
    "rumour:vision": (facts) => `Die Seherin hat gesehen: Jemand ist ${facts.identity}.`,
    "death:seer": null,
    "mark:seen": "Angesehen",
    "option:seerIsTalkative": "Geschwätzige Seherin",
    "hint:seerIsTalkative": "Das Dorf erfährt, was sie gesehen hat, aber nicht, bei wem.",
    "option:seerSeesRoles": "Die Seherin sieht Rollen",
    "hint:seerSeesRoles": "Sonst erfährt sie nur: Dorf oder Wölfe.",
    refusals: { "cannot-look-at-self": "Die Seherin muss jemand anderen ansehen." },
    show: "Zeig der Seherin",
  },
  cupid: {
    name: "Amor",
    identity: "Amor",
    power: "Wählt in der ersten Nacht zwei Verliebte. Stirbt einer, stirbt auch der andere.",
    "call:pair": secret("Amor", "Zeig auf zwei, die sich verlieben sollen."),
    "call:meet-lovers": secretGroup(
      "Die Verliebten",
      "Schaut, in wen ihr verliebt seid.",
      SHOULDERS,
    ),
    "task:pair": task(
      "Wer soll sich verlieben?",
      "Du wählst nacheinander zwei Personen. Stirbt eine, stirbt auch die andere.",
    ),
    "play:pair": ({ names }) => `Amor hat ${anyone(names)} verkuppelt.`,
    "play:meet-lovers": meeting,
    "clue:paired": ({ names }) => `Du hast ${list(names)} verkuppelt.`,
    "clue:lover": (facts) =>
      `Du bist in ${list(facts.names)}${facts.role ? ` (${facts.identity})` : ""} verliebt. ` +
      "Stirbt einer von euch, stirbt auch der andere.",
    "note:lovers-win": () => "Du gewinnst auch, wenn nur noch du und dein Schatz leben.",
    "note:lovers-win-only-together": ({ side }) =>
      side === "werewolves"
        ? "Ist dein Schatz aber kein Wolf, gewinnst du nicht mit dem Rudel: Ihr zwei gewinnt, wenn nur noch ihr lebt."
        : "Ist dein Schatz aber ein Wolf, gewinnst du nicht mit dem Dorf: Ihr zwei gewinnt, wenn nur noch ihr lebt.",
    "note:matchmaker-wins": () =>
      "Leben nur noch die Verliebten und vielleicht Amor, gewinnen alle drei.",
    "note:lover-left": () => "Dein Schatz hat das Spiel verlassen. Du bist nicht mehr verliebt.",
    newGoal: "Unter „Meine Rolle“ steht, wie du jetzt gewinnst.",
    mixedCouple: (names) =>
      `${
        list(names)
      } waren verliebt und auf verschiedenen Seiten. Sie konnten nur gemeinsam gewinnen.`,
    "death:cupid": (name) => `${name} ist aus Liebeskummer gestorben`,
    "mark:in-love": "Verliebt",
    "victory:lovers": {
      title: "Die Verliebten gewinnen!",
      reason: "Gemeinsam haben sie alle überlebt.",
    },
    "topic:lovers": "Die Verliebten",
    "option:loversSeeRoles": "Die Verliebten erfahren die Rolle des anderen",
    "option:cupidWinsWithLovers": "Amor gewinnt mit den Verliebten",
    "hint:cupidWinsWithLovers": "Dann darf er sich nicht selbst wählen.",
    refusals: { "cannot-love-self": "Nach euren Hausregeln darf Amor sich nicht selbst wählen." },
    loversSeeRoles: "Zeig beiden Verliebten die Rolle des anderen.",
  },
  witch: {
    name: "Hexe",
    identity: "die Hexe",
    power: "Kann einmal das Opfer der Wölfe heilen und einmal jemanden vergiften.",
    "call:brew": secret("Die Hexe", "Willst du jemanden heilen? Willst du jemanden vergiften?"),
    "report:heal": {
      label: "Jemanden geheilt",
      says: (name, night) => `Als Hexe habe ich in Nacht ${night} ${name} geheilt.`,
      short: (name) => `${name} geheilt`,
    },
    "task:heal": (victims) => ({
      title: "Rettest du das Opfer?",
      detail: victims.length
        ? `Die Wölfe griffen ${
          list(victims)
        } an. Wen du wählst, überlebt. Das geht einmal im Spiel.`
        : "Du siehst heute kein Opfer. Du kannst einmal im Spiel heilen.",
    }),
    "report:poison": {
      label: "Jemanden vergiftet",
      says: (name, night) => `Als Hexe habe ich in Nacht ${night} ${name} vergiftet.`,
      short: (name) => `${name} vergiftet`,
    },
    "task:poison": (victims) => ({
      title: "Vergiftest du jemanden?",
      detail: victims.length
        ? `Die Wölfe griffen ${list(victims)} an. Wen du wählst, stirbt. Nur einmal im Spiel.`
        : "Wen du wählst, stirbt heute Nacht. Das geht einmal im Spiel.",
    }),
    "death:witch": (name) => `${name} wurde vergiftet`,
    "rescue:witch": (name) => `Der Trank der Hexe rettet ${name}.`,
    "saved:witch": "Die Hexe hat jemanden gerettet!",
    "mark:drank-life-potion": "Geheilt",
    "mark:drank-death-potion": "Vergiftet",
    "option:witchSeesVictims": "Die Hexe sieht die Opfer",
    refusals: {
      "not-a-victim": "Nur das Opfer dieser Nacht kann geheilt werden.",
      "life-potion-spent": "Der Heiltrank ist verbraucht.",
      "death-potion-spent": "Der Gifttrank ist verbraucht.",
      "both-potions-on-one": "Niemand kann beide Tränke trinken.",
    },
    healed: (name) => `Die Hexe hat ${name} den Heiltrank gegeben.`,
    poisoned: (name) => `Die Hexe hat ${name} vergiftet.`,
    noPotion: "Die Hexe hat keinen Trank genutzt.",
    "note:life-potion": ({ left }) => healingPotion(left > 0),
    "note:death-potion": ({ left }) => deathPotion(left > 0),
    healingPotion,
    deathPotion,
    "count:life-potion": (left) => left ? "Kann heilen" : "Hat geheilt",
    "count:death-potion": (left) => left ? "Kann vergiften" : "Hat vergiftet",
    showVictims: (names) => `Zeig ihr, wer angegriffen wurde: ${list(names)}.`,
    hideVictims: (names) => `Heute Nacht angegriffen: ${list(names)}. Sie darf es nicht erfahren.`,
    noVictim: "Es gibt niemanden zu retten.",
    healHint: "Zum Heilen das Opfer antippen.",
    poison: "Zum Vergiften die Person antippen.",
    confirm: (healed, poisoned) => {
      if (healed && poisoned) return `${healed} heilen, ${poisoned} vergiften`;
      if (healed) return `${healed} heilen`;
      return poisoned ? `${poisoned} vergiften` : "Keinen Trank nutzen";
    },
  },
  hunter: {
    name: "Jäger",
    identity: "der Jäger",
    power: "Wenn er stirbt, erschießt er mit seinem letzten Schuss noch jemanden.",
    "call:shoot": {
      title: "Der Schuss des Jägers",
      say: "Jäger, du hast einen letzten Schuss. Auf wen schießt du?",
    },
    "first:shoot":
      "Stirbt der Jäger, hat er noch einen letzten Schuss. Wen er trifft, stirbt auch.",
    "choice:shoot": {
      title: "Dein letzter Schuss",
      hint: "Du stirbst, Jäger. Wen du wählst, stirbt mit dir.",
      confirm: (names) => `Auf ${list(names)} schießen`,
      waiting: (names) => `${list(names)} hat einen letzten Schuss`,
    },
    "owed:shoot": "Der Jäger bekommt einen letzten Schuss.",
    "play:shoot": ({ actors, names }) => `${list(actors)} zielt auf ${anyone(names)}.`,
    "death:hunter": (name) => `${name} wurde vom Jäger erschossen`,
    refusals: { "no-shot": "Du hast keinen Schuss." },
  },
  raven: {
    name: "Rabe",
    identity: "der Rabe",
    power:
      "Darf jede Nacht jemanden anschwärzen. Die Person hat bei der nächsten Abstimmung zusätzliche Stimmen gegen sich.",
    duringHunt: "der Rabe",
    "call:mark": secret("Der Rabe", "Du darfst jemanden für die Abstimmung morgen anschwärzen."),
    "report:mark": {
      label: "Jemanden angeschwärzt",
      says: (name, night) => `Als Rabe habe ich in Nacht ${night} ${name} angeschwärzt.`,
      short: (name) => `${name} angeschwärzt`,
    },
    "task:mark": task(
      "Wen schwärzt du an?",
      "Diese Person hat morgen von Anfang an Stimmen gegen sich.",
    ),
    "play:mark": ({ names }) => `Der Rabe hat ${anyone(names)} angeschwärzt.`,
    "death:raven": null,
    "mark:raven-marked": "Ange\u00ADschwärzt",
    "votes:raven": {
      from: (votes) => `${votes} vom Raben`,
      announced: (name, votes) =>
        `Der Rabe hat ${name} gezeichnet. ` +
        plural(votes, { one: "Das zählt als # Stimme.", other: "Das zählt als # Stimmen." }),
      added: (name) => `Die Stimmen des Raben gegen ${name} werden automatisch mitgezählt.`,
    },
    "option:ravenPenalty": "Zusätzliche Stimmen durch den Raben",
  },
  guard: {
    name: "Be\u00ADschützer",
    identity: "der Beschützer",
    power:
      "Schützt jede Nacht eine Person vor dem Rudel, aber nie zweimal hintereinander dieselbe.",
    duringHunt: "der Beschützer",
    "call:protect": secret("Der Beschützer", "Zeig, wen du heute Nacht beschützt."),
    "report:protect": {
      label: "Jemanden beschützt",
      says: (name, night) => `Als Beschützer habe ich in Nacht ${night} ${name} beschützt.`,
      short: (name) => `${name} beschützt`,
    },
    "task:protect": task(
      "Wen beschützt du?",
      "Diese Person ist heute Nacht vor dem Rudel in Sicherheit.",
    ),
    "play:protect": ({ names }) => `Der Beschützer hat ${anyone(names)} beschützt.`,
    "death:guard": null,
    "rescue:guard": (name) => `Der Beschützer rettet ${name}.`,
    "mark:protected": "Beschützt",
    "option:guardCoversLittleGirl": "Der Beschützer kann das Mädchen schützen",
    "option:guardMayRepeat": "Der Beschützer darf dieselbe Person schützen",
    "hint:guardMayRepeat": "Auch zwei Nächte hintereinander.",
    refusals: {
      "cannot-protect-twice": "Der Beschützer darf niemanden zweimal hintereinander schützen.",
    },
  },
  "little-girl": {
    name: "Kleines Mädchen",
    identity: "das kleine Mädchen",
    power:
      "Darf blinzeln, wenn die Wölfe jagen (durch die Finger oder am Handy), kann aber erwischt werden. Der Beschützer kann es nicht retten.",
    duringHunt: "das kleine Mädchen",
    "task:peek": task(
      "Spähst du die Wölfe aus?",
      "Wähle dich selbst: Du siehst zwei Namen, einer ist ein Wolf. Du kannst dabei auffliegen.",
    ),
    "clue:peek": ({ names }) => `Du hast geblinzelt. Unter ${list(names)} ist ein Wolf.`,
    "clue:spy": ({ names }) =>
      `Das Rudel hat ${list(names)} beim Blinzeln erwischt. Das ist das kleine Mädchen!`,
    peeked: (girl, names) => `${girl} hat geblinzelt und ${list(names)} gesehen.`,
    seen: "Das Rudel hat es bemerkt.",
  },
  ancient: {
    name: "Der Alte",
    identity: "der Alte",
    power:
      "Überlebt den ersten Biss der Wölfe. Wenn das Dorf ihn tötet, verliert es alle Fähigkeiten.",
    "rumour:revenge": () => "Das Dorf hat den Alten getötet und verliert alle Fähigkeiten.",
    "death:ancient": (name) => `${name} ist mit dem Alten gestorben`,
    "rescue:ancient": (name) => `${name}, der Alte, verliert ein Leben und kommt davon.`,
    "option:ancientLives": "Leben des Alten bei Wolfsangriffen",
    "option:ancientTakesRevenge": "Der Alte rächt sich",
    "hint:ancientTakesRevenge": "Wenn das Dorf ihn tötet, verliert es alle Fähigkeiten.",
    "count:lives-lost": (lost) => `${lost} Leben verloren`,
  },
  scapegoat: {
    name: "Sünden\u00ADbock",
    identity: "der Sündenbock",
    power:
      "Stirbt, wenn eine Abstimmung mit Gleichstand endet, und bestimmt, wer am nächsten Tag nicht abstimmen darf.",
    "call:ban": {
      title: "Der Sündenbock entscheidet",
      say: "Sündenbock, wer darf morgen nicht abstimmen?",
    },
    "first:ban":
      "Der Sündenbock starb wegen des Gleichstands. Er bestimmt, wer morgen nicht abstimmen darf.",
    "choice:ban": {
      title: "Wer darf nicht abstimmen?",
      hint: "Du stirbst wegen des Gleichstands. Wähle alle, die morgen nicht abstimmen dürfen.",
      confirm: ({ length }) =>
        length
          ? plural(length, { one: "# Person sperren", other: "# Personen sperren" })
          : "Niemanden sperren",
      waiting: (names) => `${list(names)} bestimmt, wer nicht abstimmen darf`,
    },
    "owed:ban": "Der Sündenbock bestimmt, wer nicht abstimmen darf.",
    "play:ban": ({ names }) =>
      `Der Sündenbock schließt ${anyone(names)} von der Abstimmung morgen aus.`,
    "death:tie": (name) => `${name} ist wegen des Gleichstands gestorben`,
    "death:scapegoat": null,
    "verdict:scapegoat": ({ names }) => `Gleichstand zwischen ${list(names)}.`,
    "tie:scapegoat": "Bei Gleichstand stirbt der Sündenbock, falls es einen gibt. Sonst gilt:",
    refusals: { "already-banned": "Diese Person darf sowieso nicht abstimmen." },
  },
  idiot: {
    name: "Dorfdepp",
    identity: "der Dorfdepp",
    power: "Überlebt, wenn das Dorf ihn zum ersten Mal rauswählt, darf aber nie wieder abstimmen.",
    "note:pardoned": () => "Einmal wurde dir verziehen. Wirst du wieder rausgewählt, stirbst du.",
    "option:idiotDiesWithAncient": "Der Dorfdepp stirbt mit dem Alten",
    "hint:idiotDiesWithAncient": "Nur wenn seine Karte schon aufgedeckt ist.",
    pardoned: (name) =>
      `${name} ist der Dorfdepp und bleibt im Spiel, darf aber nie mehr abstimmen.`,
  },
  "two-sisters": {
    name: "Zwei Schwes\u00ADtern",
    identity: "eine der zwei Schwestern",
    power: "Die Schwestern kennen sich und wachen in manchen Nächten auf, um sich abzusprechen.",
    "call:meet-sisters": secretGroup(
      "Die zwei Schwestern",
      "Sprecht euch ab, aber nur mit Zeichen.",
    ),
    "play:meet-sisters": meeting,
    "option:sistersInterval": "Die Schwestern treffen sich",
    "value:sistersInterval": interval,
  },
  "three-brothers": {
    name: "Drei Brüder",
    identity: "einer der drei Brüder",
    power: "Die Brüder kennen sich und wachen in manchen Nächten auf, um sich abzusprechen.",
    "call:meet-brothers": secretGroup("Die drei Brüder", "Sprecht euch ab, aber nur mit Zeichen."),
    "play:meet-brothers": meeting,
    "option:brothersInterval": "Die Brüder treffen sich",
    "value:brothersInterval": interval,
  },
  fox: {
    name: "Fuchs",
    identity: "der Fuchs",
    power:
      "Darf jede Nacht prüfen, ob unter drei Sitznachbarn ein Wolf ist. Wenn nicht, verliert er seine Fähigkeit.",
    "call:sniff": secret(
      "Der Fuchs",
      "Du darfst auf jemanden zeigen. Du erfährst, ob dort oder direkt daneben ein Wolf sitzt.",
    ),
    "report:sniff": {
      label: "Nach Wölfen gewittert",
      says: (name, night, foundWolf) =>
        `Als Fuchs habe ich in Nacht ${night} bei ${name} und beiden Nachbarn gewittert: ` +
        (foundWolf ? "Ein Wolf ist darunter!" : "kein Wolf."),
      short: (name, foundWolf) => `Rund um ${name}: ${foundWolf ? "ein Wolf" : "kein Wolf"}`,
    },
    "task:sniff": task(
      "Bei wem witterst du?",
      "Du erfährst, ob dort oder direkt daneben ein Wolf sitzt.",
    ),
    "play:sniff": (facts) =>
      facts.side
        ? `Der Fuchs hat geschnuppert. ${scent(facts)}`
        : "Der Fuchs hat niemanden gewählt.",
    "clue:scent": scent,
    "death:fox": null,
    "option:foxLosesPowerOnMiss": "Der Fuchs kann seine Fähigkeit verlieren",
    "hint:foxLosesPowerOnMiss": "Sobald er einmal keinen Wolf findet.",
    show: "Zeig dem Fuchs",
    wolfNear: "Nicken: Da ist ein Wolf",
    noWolf: "Kopf schütteln: kein Wolf",
  },
  "bear-tamer": {
    name: "Bären\u00ADführer",
    identity: "der Bärenführer",
    power: "Sein Bär brummt am Morgen, wenn neben dem Bärenführer ein Wolf sitzt.",
    "rumour:growl": () => "Der Bär brummt!",
    "death:bear-tamer": null,
    "mark:growls": "Bär brummt",
    "option:bearGrowlsAtTamer":
      "Der Bär brummt, wenn der Bärenführer in einen Wolf verwandelt wurde",
  },
  "stuttering-judge": {
    name: "Stottern\u00ADder Richter",
    identity: "der stotternde Richter",
    power: "Kann mit einem geheimen Zeichen am selben Tag eine zweite Abstimmung verlangen.",
    "first:judge-vote":
      "Der Richter hat heimlich noch eine Abstimmung verlangt. Heute kann also noch jemand ausscheiden.",
    "call:judge-vote": {
      title: "Der Richter lässt abstimmen",
      say:
        "Der stotternde Richter verlangt sofort noch eine Abstimmung. Auf drei zeigt ihr auf jemanden.",
    },
    "call:choose-sign": secret(
      "Der stotternde Richter",
      "Zeig mir das Zeichen, mit dem du noch eine Abstimmung verlangst.",
      "Merk dir das Zeichen und achte bei Abstimmungen darauf.",
    ),
    "owed:judge-vote": "Der Richter lässt das Dorf noch einmal abstimmen.",
    "play:choose-sign": () => "Der Richter hat sein Zeichen gewählt.",
    "note:sign": ({ left, hasMaster }) => {
      if (left === 0) {
        return "Dein Zeichen ist verbraucht. Du kannst keine Abstimmung mehr verlangen.";
      }
      const where = hasMaster
        ? "Du machst nachts mit der Spielleitung ein Zeichen aus und gibst es bei einer Abstimmung."
        : "Am Tag findest du den Knopf für dein Zeichen hier auf dieser Karte.";
      return `${where} Du kannst es ${left === 1 ? "einmal" : `${left}-mal`} nutzen.`;
    },
    "option:judgeRequests": "Extra-Abstimmungen des Richters",
    refusals: {
      "no-judge": "Es gibt keinen Richter, der noch eine Abstimmung verlangen könnte.",
      "judge-powerless": "Der Richter hat seine Fähigkeit verloren.",
      "judge-has-no-sign": "Der Richter hat noch kein Zeichen gewählt.",
      "judge-requests-spent": "Der Richter darf keine Abstimmung mehr verlangen.",
    },
    asked: "Der Richter hat noch eine Abstimmung verlangt.",
    gaveSign: "Der Richter gibt sein Zeichen",
    gaveSignHint: "Danach folgt noch eine Abstimmung.",
    "count:sign": (left) => `${left} Zeichen übrig`,
    newVote: "Der Richter lässt neu abstimmen",
    giveSign: "Zweite Abstimmung verlangen",
    withdrawSign: "Zeichen zurücknehmen",
  },
  "rusty-sword-knight": {
    name: "Ritter der rostigen Klinge",
    identity: "der Ritter der rostigen Klinge",
    power:
      "Wird er gefressen, verletzt er den ersten Wolf links von sich. Der Wolf stirbt am Abend.",
    "death:rusty-sword-knight": (name) => `${name} ist durch die rostige Klinge gestorben`,
    "mark:contaminated": "Stirbt am Abend",
  },
};
