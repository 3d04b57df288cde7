import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "unreachable": "Der Server antwortet nicht. Bist du im richtigen WLAN?",
  "bad-request": "Das hat der Server nicht verstanden. Lade die Seite neu.",
  "unauthorized": "Der Server kennt dieses Handy nicht mehr. Versuch es noch mal.",
  "storage-unavailable": "Der Server konnte das nicht speichern. Versuch es noch mal.",
  "too-many-requests": "Der Server hat viel zu tun. Versuch es gleich noch mal.",
  "internal-error": "Da ist etwas schiefgegangen. Versuch es noch mal.",

  "code-blank": "Gib den Code ein, den der Host auf dem Bildschirm hat.",
  "room-not-found": "Es gibt keinen Raum mit diesem Code. Frag noch mal beim Host nach.",
  "room-full": "Dieser Raum ist voll.",
  "room-closed": "Hier läuft das Spiel schon. Niemand kann dazukommen oder gehen.",
  "not-seated": "Nimm erst Platz.",
  "not-host": "Das kann nur der Host.",
  "not-the-master": "Das kann nur die Spielleitung.",
  "no-such-seat": "Diese Person ist gegangen.",
  "needs-a-phone": ({ name }) => `${name} braucht dafür ein Handy.`,
  "no-bots-here": "Dieses Spiel geht nicht mit Bots.",
  "game-not-found": "Das ist keines deiner Spiele.",
  "name-blank": "Gib zuerst einen Namen ein.",
  "name-too-long": ({ most }) => `Ein Name darf höchstens ${most} Zeichen haben.`,
  "name-not-allowed": "Der Name enthält Zeichen, die hier nicht gehen.",
  "name-taken": "So heißt hier schon jemand. Nimm einen anderen Namen.",

  "text-blank": "Schreib erst etwas.",
  "text-too-long": ({ most }) => `Eine Nachricht darf höchstens ${most} Zeichen haben.`,
  "channel-closed": "Dieser Chat ist gerade geschlossen.",

  "unknown-game": "Dieses Spiel gibt es auf dem Server nicht.",
  "bad-settings": "Diese Hausregeln gehen nicht.",
  "single-game": "In diesem Raum gibt es nur ein Spiel, mit festen Regeln.",
  "game-running": "Es läuft schon ein Spiel.",
  "not-all-ready": "Noch sind nicht alle bereit.",
  "players-offline": ({ name }) =>
    `${name} ist offline. Tippe noch einmal auf Start und wähle, was passieren soll.`,
  "too-few-players": ({ fewest }) => `Ihr braucht mindestens ${fewest} Personen.`,
  "too-many-players": ({ most }) => `Es können höchstens ${most} Personen mitspielen.`,

  "stale-prompt": "Zu spät: Das Spiel ist schon weiter.",
  "game-over": "Das Spiel ist vorbei.",
  "not-playing": "Bei diesem Spiel schaust du zu. Beim nächsten bist du dabei.",
  "paused": "Das Spiel ist pausiert.",
  "nothing-to-undo": "Du kannst nichts rückgängig machen.",

  "room-locked": "Der Host hat diesen Raum gesperrt.",
  "link-expired":
    "Dieser Link wurde schon benutzt oder ist abgelaufen. Lass dir einen neuen geben.",
  "host-is-here": "Einen neuen Host könnt ihr erst wählen, wenn der alte länger weg ist.",
  "removed": "Der Host hat dich aus diesem Raum entfernt.",
  "seat-in-use": ({ name }) =>
    `${name} ist noch online. Im Spiel muss die Seite auf dem alten Handy erst geschlossen sein.`,
  "masters-seat":
    "Diesen Platz kann nur die Spielleitung übertragen. Ist sie weg, könnt ihr eine neue wählen.",
  "is-offline": ({ name }) => `${name} ist offline. Wähle jemanden, der online ist.`,
  "kept-out": ({ name }) => `${name} ist ausgesperrt. Lass die Person erst wieder rein.`,
  "after-this-game": ({ name }) =>
    `${name} hat dieses Spiel verlassen und kann danach wiederkommen.`,
  "is-playing": ({ name }) => `${name} spielt mit und darf die anderen Rollen nicht sehen.`,
  "joined-too-late": "Abstimmen kann nur, wer schon da war, als der Host ging.",
  "too-many-seat-requests": "Beim Host warten zu viele Anfragen. Bitte ihn um einen Link.",
  "not-on-a-call": "Dieser Raum spielt nicht per Anruf.",
  "chat-off": "Der Host hat den Chat ausgeschaltet.",
  "already-seated": "Dieses Handy hat schon einen Platz.",
  "hosting-password":
    "Als Host brauchst du hier das richtige Passwort. Frag, wer diesen Server betreibt.",
  "hosting-is-local":
    "Mit einem Code oder Link kannst du hier mitspielen. Um einen Raum zu öffnen, scanne den QR-Code auf der Startseite des Computers, auf dem Parlour läuft.",
  "socket-blocked":
    "Der Server antwortet, aber ein Proxy oder eine Firewall blockiert die Live-Verbindung (WebSocket). Versuch ein anderes Netz, oder sag es der Person, die den Server betreibt.",
  "server-full":
    "Der Server hat keinen Platz für Neues. Laufende Spiele gehen weiter. Versuch es später.",
  "stored-too-much":
    "Dein Netzwerk hat hier heute schon zu viel gespeichert. Versuch es morgen wieder.",
  "file-too-heavy": "Diese Datei enthält zu viel. Teile sie in kleinere auf.",
  "name-refused": "Dieser Name ist auf diesem Server nicht erlaubt. Wähle einen anderen.",
  "text-refused": "Deine Nachricht enthält ein Wort, das auf diesem Server nicht erlaubt ist.",
  "room-damaged":
    "Dieser Raum ist beschädigt und lässt sich nicht öffnen. Bitte öffne einen neuen.",
  "log-full":
    "Der Verlauf dieses Raums ist voll. Starte ein neues Spiel oder erstelle einen neuen Raum.",
  "foreign-origin": "Über diese Adresse geht es nicht. Nimm den Link oder QR-Code vom Host.",

  "account-exists": "Der Kontoname ist vergeben. Wenn es deiner ist, wähle „Ich habe ein Konto“.",
  "bad-credentials": "Der Name oder das Passwort stimmt nicht.",
  "wrong-password": "Das ist nicht dein Passwort.",
  "bad-username": ({ most }) =>
    `Ein Kontoname hat 1 bis ${most} Zeichen, kein @ und lautet nicht „System“.`,
  "bad-password": ({ fewest, most }) =>
    `Ein Passwort hat ${fewest} bis ${most} Zeichen. Umlaute und Emojis zählen mehrfach.`,
  "not-signed-in": "Melde dich zuerst an.",

  "item-not-found": "Das gibt es nicht mehr.",
  "item-name-taken": "In deiner Sammlung heißt schon etwas so.",
  "library-full": ({ items, megabytes }) =>
    `Eine Sammlung fasst bis zu ${items} Einträge und ${megabytes} MB. Lösche zuerst etwas.`,
  "libraries-too-large": ({ items, megabytes }) =>
    `Die Sammlungen dieses Browsers und deines Kontos hätten zusammen mehr als ${items} Einträge oder ${megabytes} MB. Exportiere und lösche zuerst etwas.`,
  "not-a-library-file":
    "Das ist keine vollständige Datei aus einer Parlour-Sammlung. Karten aus einer Tabelle fügst du in den Hausregeln eines Raums hinzu.",
  "library-file-newer":
    "Die Datei stammt aus einer neueren Version von Parlour. Dieser Server braucht erst ein Update.",
  "bad-item": ({ item }) => `Eintrag ${item} in dieser Datei ist nicht nutzbar.`,
  "bad-contents": "Sein Inhalt ist beschädigt.",
  "unknown-kind": "Diese Version von Parlour kennt solche Einträge nicht.",
};
