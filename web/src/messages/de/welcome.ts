import type { welcome as english } from "../en/welcome.ts";

export const welcome: typeof english = {
  title: "Parlour läuft",
  scan: "Scanne den Code mit einem Handy im selben WLAN, und erstelle dort ein Spiel.",
  scanAnywhere: "Dieser Link funktioniert von überall.",
  qr: "QR-Code mit der Adresse dieses Servers",
  waiting: "Noch kein Handy da …",
  arrived: "Ein Handy ist durchgekommen. Es kann losgehen!",
  stopped: "Parlour läuft nicht mehr. Starte es neu, um weiterzuspielen.",
  localLink:
    "Der Link dieses Raums funktioniert nur in deinem WLAN. Für Freunde anderswo gib erst den Server frei: auf seiner Startseite oder mit „parlour serve --share“.",
  help: {
    title: "Bisher ist kein Handy durchgekommen",
    causes: [
      "Firewall: Erlaube Parlour oder Python. Kreuze unter Windows „Privat“ und „Öffentlich“ an, auch zu Hause.",
      "WLAN: Gast-, Hotel- und Firmennetze trennen die Geräte. Verbinde stattdessen alle und diesen Computer mit dem Hotspot eines Handys.",
      "VPN: Schalte es hier und am Handy aus. Prüfe, dass das Handy keine mobilen Daten nutzt.",
    ],
    otherAddress: "Andere Adresse versuchen",
  },
  sharing: {
    title: "Freunde anderswo",
    start: "Im Internet freigeben",
    stop: "Freigabe beenden",
    warning:
      "Damit wird der Server öffentlich: Wer den Link hat, kann ihn öffnen. Die Daten laufen über Cloudflare.",
    download: "cloudflared herunterladen",
    states: {
      "off": "Im Moment kommen nur Handys aus diesem Netz rein.",
      "starting": "Die öffentliche Adresse wird geholt …",
      "open":
        "Dieser Server ist jetzt öffentlich. Links und QR-Codes nutzen seine öffentliche Adresse.",
      "not-installed":
        "Dafür brauchst du das kostenlose Programm cloudflared. Installiere es, und starte Parlour neu.",
      "failed":
        "Das hat nicht geklappt. Ist dieser Computer online? Du kannst es noch einmal versuchen.",
      "lost":
        "Die öffentliche Adresse geht nicht mehr. Handys in diesem Netz können weiterspielen. Für eine neue Adresse beende die Freigabe und starte sie neu.",
    },
  },
};
