import { list } from "../../../../messages/de/grammar.ts";
import { actingDuringHunt } from "../roleTables.ts";
import type { unmoderatedSetup as english } from "../en/unmoderatedSetup.ts";
import { hollowSetup } from "./hollowSetup.ts";
import { roles } from "./roles/index.ts";

export const unmoderatedSetup: typeof english = {
  place: "Wo ihr spielt",
  sameRoom: {
    label: "Im selben Raum",
    hint: "Kein Chat für Wölfe oder Verliebte: Das Tippen würde sie verraten.",
  },
  onACall: { label: "Per Anruf", hint: "Wölfe und Verliebte bekommen eigene Chats." },
  beatSeconds: "Zeit pro Schritt der Nacht",
  discussionSeconds: "Zeit zum Beraten",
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
    others: "Vorteil für die Einzelrollen",
  },
  shares: (village, wolves, others) =>
    `Dorf ${village} % · Wölfe ${wolves} %${others ? ` · Andere ${others} %` : ""}`,
  estimatedFrom: (games) => `Geschätzt aus ${games} Bot-Spielen.`,

  howToPlay: [
    hollowSetup.howToPlay[0]!,
    {
      title: "Nachts tippen alle",
      text:
        "Niemand schließt die Augen. Die Nacht hat ein paar kurze Schritte, und in jedem wählen " +
        "alle Lebenden. Spick unter deine Karte, um zu sehen, was deine Wahl bedeutet. " +
        "Hast du nichts zu tun, verdächtigst du jemanden. Das tarnt nur die anderen.",
    },
    {
      title: "Am Tag",
      text:
        "Das Dorf erfährt, wer gestorben ist, und streitet. Abgestimmt wird, wenn die meisten " +
        "bereit sind oder die Zeit um ist. Bis zum Schluss kannst du deine Stimme ändern.",
    },
    {
      title: "Wenn die Zeit abläuft",
      text: "Das Spiel geht weiter. Wer schweigt, nutzt keine Kraft und gibt keine Stimme ab. " +
        "Antwortet eine ganze Runde lang niemand, macht das Spiel von selbst Pause.",
    },
  ],
  beatsTitle: "Die Schritte einer Nacht",
  beatsHint: "Es gibt nur Schritte, die eure Rollen brauchen könnten. So verraten sie nichts.",
  beats: [
    { title: "Karten", text: "Der Dieb und der Gaukler wählen eine Zusatzkarte." },
    { title: "Seiten", text: "Der Wolfshund wählt eine Seite." },
    {
      title: "Das Paar",
      text: "In seiner Nacht wählt Amor die Verliebten. Zugleich handeln Seherin und Fuchs.",
    },
    {
      title: "Die Jagd",
      text: `Die Wölfe wählen ein Opfer. Zugleich handeln ${list(actingDuringHunt(roles))}, ` +
        "in den anderen Nächten auch Seherin und Fuchs.",
    },
    { title: "Nach der Jagd", text: "Ein Wolf mit einer zweiten Kraft setzt sie ein." },
    { title: "Tränke", text: "Die Hexe heilt oder vergiftet, und der Flötenspieler verzaubert." },
    { title: "Ergebnisse", text: "Alle öffnen eine Karte. Die meisten sind leer." },
  ],
  onlineFormsTitle: "Was ohne Tisch anders ist",
  onlineForms: [
    {
      title: "Das Blinzeln des Mädchens",
      text: "Es wählt sich selbst und erspäht zwei Personen, von denen eine ein Wolf ist. " +
        "In einem von drei Fällen erfährt das Rudel, wer geblinzelt hat.",
    },
    {
      title: "Das Zeichen des Richters",
      text: "Er gibt es tagsüber heimlich am Handy. Auf die nächste Abstimmung folgt noch eine.",
    },
    {
      title: "Verliebte und Geschwister",
      text: "Sie finden die Namen der anderen unter ihrer Karte.",
    },
    { title: "Das Brummen des Bären", text: "Es wird am Morgen allen verkündet." },
    {
      title: "Ein uneiniges Rudel",
      text:
        "Die Wölfe sehen unter ihrer Karte, wen die anderen wählen. Die Mehrheit entscheidet, " +
        "bei Gleichstand das Los.",
    },
    {
      title: "Gleichstand bei der Wahl",
      text: "Es gibt eine Stichwahl, danach entscheidet das Los.",
    },
    {
      title: "Der Moment der Magd",
      text: "Bevor die Toten aufgedeckt werden, wählen alle jemanden davon oder niemanden. " +
        "Nur die Wahl der Magd zählt: Sie übernimmt diese Rolle.",
    },
    {
      title: "Verwandlung",
      text:
        "Nach der Jagd sieht der Urwolf das Opfer des Rudels und wählt es, um es zu verwandeln.",
    },
    {
      title: "Die Karten von Dieb und Gaukler",
      text: "Alle wählen einen Buchstaben. Nur Dieb oder Gaukler sehen, für welche Karte er steht.",
    },
    {
      title: "Eine Hexe, die die Opfer nicht sieht",
      text: "Sie rät, wen sie heilen soll, und behält ihren Trank, wenn sie falsch liegt.",
    },
  ],
};
