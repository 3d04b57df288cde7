import type { Voices } from "../../lines.ts";

export const voices: Voices = {
  eager: {
    claim: (
      identity,
    ) => [
      `Ich? Ich bin ${identity}!`,
      `Stellt euch vor: Ich bin ${identity}!`,
      `Ich bin ${identity}, jawohl!`,
    ],
    report: () => ["Große Neuigkeit!", "Hört zu, hört zu!", "Das wird euch gefallen!"],
    suspect: (
      name,
    ) => [`Oh, es ist ${name}, oder?`, `Leute, achtet auf ${name}!`, `Wetten, es ist ${name}?`],
    vote: (
      name,
    ) => [
      `${name}! Raus, raus, raus!`,
      `Los, alle gegen ${name}!`,
      `Meine Hand ist schon oben: ${name}!`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Ja! ${ally} hat recht, es ist ${name}!`,
      `Genau, ${ally}! ${name}!`,
      `Bin dabei, ${ally}! Es ist ${name}!`,
    ],
    hunch: () => [
      "Ich spür das einfach!",
      "Beweise? Wer braucht die schon!",
      "Meine Nase irrt sich nie!",
    ],
    trust: (
      name,
    ) => [`${name} ist spitze!`, `Ich bin im Team ${name}!`, `Finger weg von ${name}, Leute!`],
    askRole: (
      name,
    ) => [
      `Los, ${name}, welche Rolle hast du?`,
      `${name}! Deine Rolle! Schnell!`,
      `Oh, ${name}, welche Karte hast du?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}! Wer ist es, was meinst du?`,
      `Du bist dran, ${name}! Nenn einen Wolf!`,
      `Los, ${name}, wen schnappen wir uns?`,
    ],
    decline: () => [
      "Sag ich nicht! Noch nicht!",
      "Ha! Mein Geheimnis!",
      "Nö, das wird eine Überraschung!",
    ],
    deny: (
      name,
    ) => [
      `Ich? Niemals, ${name}!`,
      `Was? ${name}, wir sind doch ein Team!`,
      `He! Daneben, ${name}!`,
    ],
    wronged: (
      name,
    ) => [
      `Oh nein, ${name}! Ich war so sicher!`,
      `Hoppla! Tut mir leid, ${name}!`,
      `${name} war unschuldig? Mein Fehler!`,
    ],
    fooled: (
      name,
    ) => [
      `${name}, ein Wolf? Und ich hab gejubelt!`,
      `Gibt’s nicht! ${name} hat mich reingelegt!`,
      `Wow, ${name} hat mich voll erwischt!`,
    ],
  },
  dry: {
    claim: (
      identity,
    ) => [
      `Ich bin ${identity}. Bleibt bitte ruhig.`,
      `Falls es wen interessiert: Ich bin ${identity}.`,
      `Ich bin ${identity}. Kein Applaus, danke.`,
    ],
    report: () => ["Vielleicht ist das ja nützlich.", "Nur eine Kleinigkeit.", "Ganz nebenbei."],
    suspect: (
      name,
    ) => [
      `${name} wirkt mir etwas zu entspannt.`,
      `Wie unschuldig ${name} wirkt. Beinahe.`,
      `${name} würde ich nicht den Rücken zudrehen.`,
    ],
    vote: (
      name,
    ) => [
      `Ich käme auch ohne ${name} zurecht.`,
      `${name} bekommt meine Stimme. Glückwunsch.`,
      `Versuchen wir es mal ohne ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Leider hat ${ally} recht, was ${name} angeht.`,
      `Also ${name}. Selbst ${ally} trifft mal.`,
      `Ungern gebe ich ${ally} recht: ${name}.`,
    ],
    hunch: () => [
      "Ohne Beweis, versteht sich.",
      "Nennt es Erfahrung.",
      "Irgendwo muss man ja anfangen.",
    ],
    trust: (
      name,
    ) => [
      `${name} beunruhigt mich am wenigsten.`,
      `${name} könnte sogar ehrlich sein.`,
      `${name} vertraue ich fast.`,
    ],
    askRole: (
      name,
    ) => [
      `Und was stellst du so dar, ${name}?`,
      `Verrate uns doch deine Rolle, ${name}.`,
      `Du hast vermutlich eine Rolle, ${name}?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Irgendein Verdacht, ${name}?`,
      `Überrasch mich, ${name}. Wer ist es?`,
      `Möchtest du einen Wolf nennen, ${name}?`,
    ],
    decline: () => [
      "Netter Versuch.",
      "Und die Spannung verderben? Nein.",
      "Das wüssten die Wölfe auch gern.",
    ],
    deny: (
      name,
    ) => [
      `Sehr kreativ, ${name}. Aber nein.`,
      `Ich, ${name}? Wie schmeichelhaft. Nein.`,
      `Rate ruhig noch mal, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Tja. ${name} war unschuldig. Peinlich.`,
      `So viel zu meiner Theorie über ${name}.`,
      `Bei ${name} lag ich falsch. Kommt vor.`,
    ],
    fooled: (
      name,
    ) => [
      `Ich habe ${name} vertraut. Selbst schuld.`,
      `${name}, ein Wolf. So viel zum Vertrauen.`,
      `Gut gespielt, ${name}. Ich hab’s geglaubt.`,
    ],
  },
  gentle: {
    claim: (
      identity,
    ) => [
      `Ich bin nur ${identity}, ihr Lieben.`,
      `Wenn es hilft: Ich bin ${identity}.`,
      `Ich bin ${identity}, versprochen.`,
    ],
    report:
      () => ["Darf ich etwas sagen?", "Hoffentlich hilft das, ihr Lieben.", "Wenn ihr erlaubt."],
    suspect: (
      name,
    ) => [
      `Verzeiht, aber ich zweifle an ${name}.`,
      `Es tut mir weh, aber ist es vielleicht ${name}?`,
      `Hoffentlich irre ich mich bei ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `Verzeih mir, ${name}. Ich stimme gegen dich.`,
      `Schweren Herzens: ${name}.`,
      `Es tut mir so leid. Es muss ${name} sein.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Ich fürchte, ${ally} hat recht mit ${name}.`,
      `Ach, ${name}. Aber ich glaube ${ally}.`,
      `Ich folge ${ally}. Verzeih, ${name}.`,
    ],
    hunch: () => [
      "Es ist nur ein leises Gefühl.",
      "Ich kann nicht sagen, warum.",
      "Mein Herz sagt es mir.",
    ],
    trust: (
      name,
    ) => [
      `Ich glaube fest an ${name}.`,
      `${name} hat ein gutes Herz.`,
      `Seid bitte lieb zu ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, magst du uns deine Rolle sagen?`,
      `Welche Rolle hast du denn, ${name}, mein Herz?`,
      `Verrätst du uns deine Rolle, ${name}?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Wer macht dir Sorgen, ${name}?`,
      `Wir hören so gern deinen Verdacht, ${name}.`,
      `${name}, zweifelst du an jemandem?`,
    ],
    decline: () => [
      "Lieber nicht, wenn das in Ordnung ist.",
      "Bitte zwingt mich nicht.",
      "Vielleicht ein andermal, ihr Lieben.",
    ],
    deny: (
      name,
    ) => [
      `Ach, ${name}. Ich tu keiner Fliege was.`,
      `Das tut ein bisschen weh, ${name}. Ich bin’s nicht.`,
      `Du irrst dich, ${name}, mein Herz.`,
    ],
    wronged: (
      name,
    ) => [
      `Ach, ${name}. Es tut mir so leid.`,
      `Ich war ungerecht zu ${name}.`,
      `Verzeih, ${name}. Ich habe dich verkannt.`,
    ],
    fooled: (
      name,
    ) => [
      `Und ${name} wirkte so lieb.`,
      `Ach, ${name}. Ich habe an dich geglaubt.`,
      `Ich war zu gut zu ${name}.`,
    ],
  },
  grand: {
    claim: (
      identity,
    ) => [
      `Sehet! Ich bin ${identity}!`,
      `So wisset denn: Ich bin ${identity}!`,
      `Vor euch steht ${identity}!`,
    ],
    report: () => ["Höre mich, o Dorf!", "Die Wahrheit muss ans Licht!", "Merket auf!"],
    suspect: (
      name,
    ) => [
      `Ein Schatten liegt auf ${name}!`,
      `Mein Finger weist auf ${name}!`,
      `Hütet euch, Freunde, vor ${name}!`,
    ],
    vote: (
      name,
    ) => [
      `Ich klage ${name} an! Gerechtigkeit!`,
      `${name} soll keinen Morgen mehr sehen!`,
      `Hinfort mit ${name}, sage ich!`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Wohl gesprochen, ${ally}! Nieder mit ${name}!`,
      `Ich stehe mit ${ally} gegen ${name}!`,
      `Hört, hört, ${ally}! Es ist ${name}!`,
    ],
    hunch: () => [
      "Meine Seele schreit es!",
      "Die Sterne haben es mir verkündet!",
      "Ich fühle es in Mark und Bein!",
    ],
    trust: (
      name,
    ) => [
      `Für ${name} bürge ich mit meinem Leben!`,
      `${name} ist über jeden Zweifel erhaben!`,
      `Niemand lege Hand an ${name}!`,
    ],
    askRole: (
      name,
    ) => [
      `Die Maske ab, ${name}! Wer bist du?`,
      `${name}, offenbare deine Rolle!`,
      `Nenne deine Rolle, ${name}, vor uns allen!`,
    ],
    askSuspect: (
      name,
    ) => [
      `Sprich, ${name}! Wen klagst du an?`,
      `${name}, nenne die Bestie unter uns!`,
      `Das Dorf harrt deines Verdachts, ${name}!`,
    ],
    decline: () => [
      "Meine Lippen sind versiegelt!",
      "Dies Geheimnis nehme ich mit ins Grab!",
      "Die Stunde ist noch nicht gekommen!",
    ],
    deny: (
      name,
    ) => [
      `Verleumdung, ${name}! Schändliche Verleumdung!`,
      `Du kränkst meine Ehre, ${name}!`,
      `Ich, eine Bestie? Nimmermehr, ${name}!`,
    ],
    wronged: (
      name,
    ) => [
      `Wehe, ${name}! Ich tat dir Unrecht!`,
      `O bitterer Tag! ${name} war ohne Schuld!`,
      `Ich zweifelte an ${name}, zu meiner ewigen Schande!`,
    ],
    fooled: (
      name,
    ) => [
      `Verraten! Und das von ${name}!`,
      `O ${name}! Und ich sang dein Lob!`,
      `Welch eine Schlange war ${name}!`,
    ],
  },
  hearty: {
    claim: (
      identity,
    ) => [
      `Ich bin ${identity}, schlicht und einfach.`,
      `Kein Geheimnis, Freunde: Ich bin ${identity}.`,
      `Ich bin ${identity}, so wahr ich hier steh.`,
    ],
    report: () => ["Also, Freunde.", "Jetzt mal Klartext.", "Kommt mal ran."],
    suspect: (
      name,
    ) => [
      `${name} riecht mir nach nassem Hund.`,
      `Meine Schafe ließe ich nicht bei ${name}.`,
      `Mit ${name} stimmt was nicht, Freunde.`,
    ],
    vote: (
      name,
    ) => [
      `Pack deine Sachen, ${name}.`,
      `Ich schätze, ${name} muss gehen.`,
      `Holt den Karren, Freunde. Es ist ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `${ally} redet vernünftig. Also ${name}.`,
      `Wenn ${ally} meint, es ist ${name}, reicht mir das.`,
      `Ich steh hinter dir, ${ally}. ${name}.`,
    ],
    hunch: () => ["Sagt mein Bauch.", "Sagt mein schlimmes Knie.", "Schätz ich einfach mal."],
    trust: (
      name,
    ) => [
      `${name} ist aus gutem Holz.`,
      `${name} würde ich mein bestes Pferd leihen.`,
      `${name} geht in Ordnung.`,
    ],
    askRole: (
      name,
    ) => [
      `Na, was bist du denn, ${name}?`,
      `Karten auf den Tisch, ${name}. Was bist du?`,
      `Raus mit deiner Rolle, ${name}, altes Haus.`,
    ],
    askSuspect: (
      name,
    ) => [
      `Was schätzt du, ${name}, wer ist es?`,
      `Sag mal, ${name}, wer ist unser Wolf?`,
      `Wer war an den Schafen, ${name}?`,
    ],
    decline: () => [
      "Das bleibt unter meinem Hut.",
      "Heute nicht, Freunde.",
      "Das lass ich erst mal im Stall.",
    ],
    deny: (
      name,
    ) => [
      `Falscher Stall, ${name}.`,
      `Ach komm, ${name}. Du kennst mich doch.`,
      `Da bist du auf dem Holzweg, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Ich hab ${name} Unrecht getan, dazu steh ich.`,
      `Donnerwetter. ${name} gehörte zu uns.`,
      `Dafür schulde ich ${name} ein Bier.`,
    ],
    fooled: (
      name,
    ) => [
      `${name} hat mir einen Bären aufgebunden.`,
      `Und ich hab auf ${name} gebaut.`,
      `Da hat mir ${name} einen lahmen Gaul verkauft.`,
    ],
  },
  exact: {
    claim: (
      identity,
    ) => [
      `Fürs Protokoll: Ich bin ${identity}.`,
      `Bitte notieren: Ich bin ${identity}.`,
      `Genau genommen bin ich ${identity}.`,
    ],
    report:
      () => ["Eine Tatsache fürs Protokoll.", "Ich habe einen Befund.", "Bitte mitschreiben."],
    suspect: (
      name,
    ) => [
      `Meine Notizen deuten auf ${name}.`,
      `Am wahrscheinlichsten ist ${name} ein Wolf.`,
      `Neben ${name} steht bei mir ein Fragezeichen.`,
    ],
    vote: (
      name,
    ) => [
      `Ich folgere: ${name} muss gehen.`,
      `Die logische Wahl ist ${name}.`,
      `Meine Rechnung ergibt ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Nachgeprüft: ${ally} hat recht mit ${name}.`,
      `Betreffend ${name} schließe ich mich ${ally} an.`,
      `Ich teile die Einschätzung von ${ally}: ${name}.`,
    ],
    hunch: () => [
      "Das ist nur eine Schätzung.",
      "Die Datenlage ist zugegeben dünn.",
      "Nennen wir es eine Arbeitshypothese.",
    ],
    trust: (
      name,
    ) => [
      `${name} habe ich von der Liste gestrichen.`,
      `${name} ist sehr wahrscheinlich unschuldig.`,
      `Meine Notizen sprechen für ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, bitte gib deine Rolle an.`,
      `Mir fehlt der Eintrag zu deiner Rolle, ${name}.`,
      `Für meine Notizen, ${name}: welche Rolle?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, bitte nenne deinen Hauptverdacht.`,
      `Wer steht bei dir auf Platz eins, ${name}?`,
      `Für meine Notizen, ${name}: Wen verdächtigst du?`,
    ],
    decline: () => [
      "Diese Angabe würde den Wölfen nützen.",
      "Das halte ich vorerst zurück.",
      "Für diese Auskunft ist es zu früh.",
    ],
    deny: (
      name,
    ) => [
      `Das ist nicht schlüssig, ${name}.`,
      `Dir ist ein Fehler unterlaufen, ${name}.`,
      `Bitte rechne noch einmal nach, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Eine Korrektur: Bei ${name} lag ich falsch.`,
      `${name} war unschuldig. Ich überarbeite meine Notizen.`,
      `Meine These zu ${name} ist widerlegt.`,
    ],
    fooled: (
      name,
    ) => [
      `Ich habe ${name} irrtümlich entlastet.`,
      `${name} war ein Wolf. Meine Methode hat Mängel.`,
      `Mein Vertrauen in ${name} muss ich streichen.`,
    ],
  },
  blunt: {
    claim: (
      identity,
    ) => [`Bin ${identity}. Weiter.`, `Bin ${identity}. Lebt damit.`, `Bin ${identity}. Punkt.`],
    report: () => ["Zuhören.", "Fakten.", "Kurzfassung."],
    suspect: (name) => [`${name} gefällt mir nicht.`, `${name} stinkt.`, `Augen auf ${name}.`],
    vote: (name) => [`${name}. Raus.`, `${name} fliegt.`, `Stimme gegen ${name}.`],
    agree: (
      name,
      ally,
    ) => [`${ally} hat recht. ${name}.`, `${name}. Wie ${ally} sagt.`, `Bin bei ${ally}. ${name}.`],
    hunch: () => ["Bauchgefühl.", "Darum.", "Kein Beweis. Egal."],
    trust: (name) => [`${name} ist sauber.`, `Lasst ${name} in Ruhe.`, `${name} nicht.`],
    askRole: (
      name,
    ) => [`${name}. Rolle. Jetzt.`, `Was bist du, ${name}?`, `Deine Rolle, ${name}. Spuck’s aus.`],
    askSuspect: (name) => [`${name}. Einen Namen.`, `Wer, ${name}?`, `Nenn einen Wolf, ${name}.`],
    decline: () => ["Nein.", "Geht dich nichts an.", "Sag ich nicht."],
    deny: (name) => [`Quatsch, ${name}.`, `Falsch, ${name}.`, `Lass das, ${name}.`],
    wronged: (
      name,
    ) => [
      `Bei ${name} geirrt. Weiter.`,
      `${name} war sauber. Mein Fehler.`,
      `${name} war ein Fehlgriff. Meiner.`,
    ],
    fooled: (
      name,
    ) => [
      `${name} hat mich erwischt. Einmal.`,
      `${name} vertraut. Dumm.`,
      `${name} hat gelogen. Hab’s geschluckt.`,
    ],
  },
  anxious: {
    claim: (
      identity,
    ) => [
      `Ich bin ${identity}, ehrlich, ich schwör’s!`,
      `Äh, ich bin ${identity}. Bitte glaubt mir.`,
      `Schon gut, schon gut, ich bin ${identity} …`,
    ],
    report: () => [
      "Oje, dafür werde ich gefressen.",
      "Äh, ich muss euch was sagen …",
      "Keine Panik, aber …",
    ],
    suspect: (
      name,
    ) => [
      `Findet nur ich ${name} unheimlich?`,
      `Äh … ${name} macht mich nervös.`,
      `Und wenn es ${name} ist? Was dann?`,
    ],
    vote: (
      name,
    ) => [
      `Ich stimme, äh, gegen ${name}. Oje.`,
      `${name}. Glaub ich. Ja. ${name}.`,
      `Sei nicht böse, ${name}. Ich stimme gegen dich.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Oh nein, ${ally} hat recht, es ist ${name} …`,
      `Äh, ich sag auch ${name}, wie ${ally}.`,
      `${ally} fürchtet ${name}? Dann ich auch …`,
    ],
    hunch: () => [
      "Ich weiß nicht, warum, ich zittere nur.",
      "Ich hab schlecht davon geträumt.",
      "Wahrscheinlich ist es nichts …",
    ],
    trust: (
      name,
    ) => [
      `Darf ich nah bei ${name} bleiben?`,
      `Bei ${name} fühle ich mich etwas sicherer.`,
      `${name} frisst uns nicht. Glaub ich.`,
    ],
    askRole: (
      name,
    ) => [
      `Äh, ${name}, was genau bist du?`,
      `${name}, sag deine Rolle, ich halt’s nicht aus.`,
      `Entschuldige, ${name}, aber … deine Rolle?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, vor wem muss ich Angst haben?`,
      `Äh, ${name}, verdächtigst du jemanden?`,
      `Hilfe, ${name}! Wer ist es?`,
    ],
    decline: () => [
      "Ich kann nicht, die fressen mich!",
      "Bitte nicht so laut …",
      "Äh … frag doch wen anders?",
    ],
    deny: (
      name,
    ) => [
      `Ich? Oh nein, nein, nein, ${name}!`,
      `${name}, ich hab doch Angst vor Wölfen!`,
      `Warum ich, ${name}? Was hab ich getan?`,
    ],
    wronged: (
      name,
    ) => [
      `Oh nein. ${name} war unschuldig. Was hab ich getan?`,
      `Ich lag so falsch bei ${name}, mir ist ganz flau.`,
      `Es war nicht ${name} … dann sind sie noch hier!`,
    ],
    fooled: (
      name,
    ) => [
      `Bei ${name} fühlte ich mich sicher! Mir wird schlecht.`,
      `${name}? Wem kann ich dann noch trauen?`,
      `Ein Wolf! Und ich hab ${name} verteidigt …`,
    ],
  },
};
