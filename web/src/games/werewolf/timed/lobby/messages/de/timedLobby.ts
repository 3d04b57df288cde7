import { sections } from "../../../../../../messages/de/grammar.ts";
import type { timedLobby as english } from "../en/timedLobby.ts";

export const timedLobby: typeof english = {
  pace: "Tempo",
  paces: { quick: "Flott", normal: "Normal", relaxed: "Gemütlich" },
  paceHint: (time) => `Jeden Tag bis zu ${time} zum Reden.`,
  ownPace: "Unter „Mehr“ sind eigene Zeiten eingestellt.",
  style: "So spielt ihr",
  clubNight: "Clubabend",
  closedEyes: { label: "Nachts Augen zu", hint: "Eine Stimme ruft die Rollen nacheinander auf." },
  calledOnACall: {
    label: "Eine Rolle nach der anderen",
    hint: "Nachts werden die Rollen einzeln aufgerufen.",
  },
  endsWhenDecided: {
    label: "Entschiedenes Spiel beenden",
    hint: "Die Wölfe gewinnen, sobald sie nichts mehr aufhalten kann.",
  },
  beatSeconds: "Zeit pro Schritt in der Nacht",
  discussionSeconds: "Zeit zum Diskutieren",
  revealSeconds: "Zeit, um die Karte anzusehen",
  choiceSeconds: "Zeit für den letzten Schuss und Ähnliches",
  untimedFirstNight: {
    label: "Erste Nacht ohne Zeitlimit",
    hint: "Sie wartet auf alle. Wer den Raum leitet, kann einen Schritt überspringen.",
  },
  openBallots: { label: "Offene Abstimmung", hint: "Sonst bleibt geheim, wer wen gewählt hat." },
  deadSeeRoles: {
    label: "Tote sehen alle Rollen",
    hint: "Am besten per Anruf: Am Tisch könnte jemand mitlesen.",
  },

  estimating: "Bots probieren diese Rollen aus …",
  noEstimate: "Gerade gibt es keine Schätzung. Spielen könnt ihr trotzdem.",
  leans: {
    village: "Vorteil für das Dorf",
    even: "Ausgeglichen",
    wolves: "Vorteil für die Wölfe",
    others: "Vorteil für die Einzelgänger",
  },
  shares: (village, wolves, others) =>
    `Dorf ${village} % · Wölfe ${wolves} %${others ? ` · Andere ${others} %` : ""}`,
  estimatedFromStrengths: "Geschätzt aus der gemessenen Stärke jeder Rolle.",
  estimatedFrom: (games) => `Geschätzt aus ${games} Bot-Spielen.`,

  howToPlay: sections({
    "Nachts tippen alle":
      "Niemand schließt die Augen. Die Nacht hat ein paar kurze Schritte. Tippe in jedem auf die " +
      "Karte, lies deine geheime Frage und tippe auf einen Namen. Bis der Schritt endet, " +
      "kannst du deine Antwort ändern. Hast du keine Fähigkeit, ist deine Frage eine Wette, die am " +
      "Ende ausgewertet wird.",
    "Am Tag":
      "Das Dorf erfährt, wer gestorben ist, und diskutiert. Abgestimmt wird, wenn die meisten " +
      "bereit sind oder die Zeit um ist. Wer die meisten Stimmen hat, ist raus und zeigt die Rolle.",
    "Mit Bots reden":
      "Bots hören euch nicht. Tippe auf „Etwas sagen“, um eine Rolle zu nennen, von der Nacht zu berichten oder jemanden zu beschuldigen. Alle lesen es in ihrer Sprache. Lügen ist erlaubt und fliegt am Ende auf.",
    "Wenn die Zeit abläuft":
      "Das Spiel geht weiter. Wer schweigt, nutzt keine Fähigkeit und gibt keine Stimme ab. " +
      "Antwortet eine ganze Runde lang niemand, macht das Spiel von selbst Pause.",
  }),
  beatsTitle: "Die Schritte einer Nacht",
  beatsHint: "Es gibt nur Schritte, die eure Rollen brauchen könnten. So verraten sie nichts.",
  onlineFormsTitle: "Was am Handy anders ist",
  onlineForms: sections({
    "Wenn das Mädchen blinzelt":
      "Es wählt sich selbst und sieht dann zwei Personen. Eine davon ist ein Wolf. " +
      "In einem von drei Fällen erfährt das Rudel, wer geblinzelt hat.",
    "Das Zeichen des Richters":
      "Er gibt es tagsüber heimlich am Handy. Nach der nächsten Abstimmung gibt es dann eine zweite.",
    "Verliebte und Geschwister": "Sie finden die Namen der anderen unter ihrer Karte.",
    "Das Brummen des Bären": "Alle erfahren am Morgen, wenn er brummt.",
    "Wenn die Wölfe sich nicht einig sind":
      "Die Wölfe sehen unter der Abdeckung, wen die anderen wählen. Die Mehrheit entscheidet, " +
      "bei Gleichstand das Los.",
    "Gleichstand bei der Hauptmannswahl": "Es gibt eine Stichwahl, danach entscheidet das Los.",
    "Wenn die Magd eine Rolle übernimmt":
      "Bevor die Toten aufgedeckt werden, wählen alle einen Toten oder niemanden. " +
      "Die Magd übernimmt die gewählte Rolle. Für die anderen ist es eine Wette.",
    "Verwandlung":
      "Nach der Jagd sieht der Urwolf das Opfer des Rudels und wählt es, um es zu verwandeln.",
    "Die Karten von Dieb und Gaukler":
      "Alle wählen einen Buchstaben. Nur Dieb oder Gaukler sehen, für welche Karte er steht.",
    "Eine Hexe, die die Opfer nicht sieht":
      "Sie rät, wen sie heilen soll, und behält ihren Trank, wenn sie falsch liegt.",
  }),
};
