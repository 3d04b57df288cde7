/** By the server's codes, and the page's own `unreachable` and `code-blank`. Games add theirs. */
export const refusals = {
  "unreachable": "The server is not answering. Are you on the right Wi-Fi?",
  "bad-request": "The server did not understand that. Try reloading the page.",
  "unauthorized": "The server no longer knows this phone. Please try again.",
  "storage-unavailable": "The server could not save that. Please try again.",
  "too-many-requests": "The server is busy. Try again in a moment.",
  "internal-error": "Something went wrong. Please try again.",

  "code-blank": "Type the code from the host’s screen.",
  "room-not-found": "No room has that code. Check it with the host.",
  "room-full": "This room is full.",
  "room-closed": "The game has started, so nobody can join or leave this room.",
  "not-seated": "Take a seat first.",
  "not-host": "Only the host can do that.",
  "not-the-master": "Only the game master can do that.",
  "no-such-seat": "That player has left.",
  "needs-a-phone": ({ name }: { name: string }) => `${name} needs a phone for this.`,
  "no-bots-here": "This game cannot be played with bots.",
  "game-not-found": "That is not one of your games.",
  "name-blank": "Type a name first.",
  "name-too-long": ({ most }: { most: number }) => `A name can have up to ${most} characters.`,
  "name-not-allowed": "That name has characters that cannot be used here.",
  "name-taken": "Someone here has that name already. Try another.",

  "text-blank": "Type something first.",
  "text-too-long": ({ most }: { most: number }) => `A message can have up to ${most} characters.`,
  "channel-closed": "That chat is closed for now.",

  "unknown-game": "This server does not have that game.",
  "bad-settings": "Those house rules are not possible.",
  "single-game": "This room plays one game only, with fixed rules.",
  "game-running": "A game is already under way.",
  "not-all-ready": "Waiting for everyone to be ready.",
  "players-offline": ({ name }: { name: string }) =>
    `${name} is offline. Tap Start again to choose what to do.`,
  "too-few-players": ({ fewest }: { fewest: number }) =>
    `This game needs at least ${fewest} players.`,
  "too-many-players": ({ most }: { most: number }) => `This game is for up to ${most} players.`,

  "stale-prompt": "Too late: the game has moved on.",
  "game-over": "The game is over.",
  "not-playing": "You are watching this game. You will be in the next one.",
  "paused": "The game is paused.",
  "nothing-to-undo": "There is nothing to undo.",

  "room-locked": "The host has locked this room.",
  "link-expired": "This link has been used or is too old. Ask for a new one.",
  "host-is-here": "The host has not been away long enough to be replaced.",
  "removed": "The host has removed you from this room.",
  "seat-in-use": ({ name }: { name: string }) =>
    `${name} is still online. During a game, the page must be closed on the old phone first.`,
  "masters-seat":
    "Only the game master can move that seat. If they are gone, the players can vote for a new one.",
  "is-offline": ({ name }: { name: string }) => `${name} is offline. Pick somebody who is online.`,
  "kept-out": ({ name }: { name: string }) => `${name} is kept out. Let them back in first.`,
  "after-this-game": ({ name }: { name: string }) =>
    `${name} has left this game, and can come back when it is over.`,
  "is-playing": ({ name }: { name: string }) =>
    `${name} is playing, and must not see the other roles.`,
  "joined-too-late": "Only those who were here before the host went away can vote.",
  "too-many-seat-requests":
    "The host has too many requests to answer. Ask them for a link instead.",
  "not-on-a-call": "This room is not on a call.",
  "chat-off": "The host has turned the chat off.",
  "already-seated": "This phone has a seat already.",
  "hosting-password": "To host here you need the right password. Ask whoever runs this server.",
  "hosting-is-local":
    "You can join a game here with its code or link. To open a room, scan the QR code on the welcome page of the computer that runs Parlour.",
  "socket-blocked":
    "The server answers, but a proxy or firewall blocks the live connection (WebSocket). Try another network, or tell whoever runs this server.",
  "server-full": "The server is out of space for anything new. Running games go on. Try later.",
  "stored-too-much": "Your network has stored all that it may here today. Try again tomorrow.",
  "file-too-heavy": "This file holds too much to be read. Split it into smaller ones.",
  "name-refused": "That name is not allowed on this server. Choose another.",
  "text-refused": "Your message has a word that is not allowed on this server.",
  "room-damaged": "This room is damaged and cannot be opened. Please open a new one.",
  "log-full": "This room’s history is full. Start a new game or open a new room.",
  "foreign-origin": "The server does not accept this address. Use the host’s link or QR code.",

  "account-exists": "That account name is taken. If it is yours, choose “I have an account”.",
  "bad-credentials": "The name or the password is wrong.",
  "wrong-password": "That is not your password.",
  "bad-username": ({ most }: { most: number }) =>
    `An account name has 1 to ${most} characters and no @, and is not “System”.`,
  "bad-password": ({ fewest, most }: { fewest: number; most: number }) =>
    `A password has ${fewest} to ${most} characters. Accents and emoji count as several.`,
  "not-signed-in": "Sign in first.",

  "item-not-found": "That is no longer there.",
  "item-name-taken": "Your library already has one with that name.",
  "library-full": ({ items, megabytes }: { items: number; megabytes: number }) =>
    `A library holds up to ${items} items and ${megabytes} MB. Delete something first.`,
  "libraries-too-large": ({ items, megabytes }: { items: number; megabytes: number }) =>
    `This browser’s library and your account’s would be more than ${items} items or ${megabytes} MB together. Export and delete something first.`,
  "not-a-library-file":
    "This is not a whole file from a Parlour library. To add a deck from a spreadsheet, use a room’s house rules.",
  "library-file-newer":
    "This file is from a newer version of Parlour. Ask whoever runs this server to update it.",
  "bad-item": ({ item }: { item: number }) => `Item ${item} in this file cannot be used.`,
  "bad-contents": "Its contents are damaged.",
  "unknown-kind": "This version of Parlour does not know its kind.",
};
