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
      "Damit wird der Server öffentlich: Wer seine Adresse und den Code eines Raums hat, kann mitspielen. Die Daten laufen über Cloudflare.",
    download: "cloudflared herunterladen",
    hostFromHere:
      "Öffne einen Raum an diesem Computer oder an einem Handy, das den Code auf dieser Seite gescannt hat. Schick deinen Freunden dann den Link des Raums.",
    lastError: "Letzter Fehler von cloudflared:",
    states: {
      "off": "Im Moment kommen nur Handys aus diesem Netz rein.",
      "starting": "Die öffentliche Adresse wird geholt … Das dauert etwa 15 Sekunden.",
      "open":
        "Dieser Server ist jetzt öffentlich. Links und QR-Codes der Räume nutzen seine öffentliche Adresse.",
      "not-installed":
        "Dafür brauchst du das kostenlose Programm cloudflared. Installiere es, und starte Parlour neu.",
      "failed":
        "Das hat nicht geklappt. Ist dieser Computer online? Du kannst es noch einmal versuchen.",
      "lost":
        "Die öffentliche Adresse geht nicht mehr. War das Internet nur kurz weg, kommt sie von selbst zurück. Sonst beende die Freigabe und starte sie neu: Wer die alte Adresse benutzt hat, muss dann um seinen Platz bitten.",
    },
  },
};
