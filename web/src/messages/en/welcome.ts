/** The page that `parlour` opens on the host's computer. */
export const welcome = {
  title: "Parlour is running",
  scan: "Scan this with a phone on the same Wi-Fi, and host a game from there.",
  scanAnywhere: "This link works from anywhere.",
  qr: "QR code of this server’s address",
  waiting: "Waiting for the first phone…",
  arrived: "A phone got through. You are all set!",
  stopped: "Parlour has stopped. Start it again to carry on.",
  localLink:
    "This room’s link works only on your own Wi-Fi. For friends far away, share the server first: use its welcome page, or start it with “parlour serve --share”.",
  help: {
    title: "No phone has got through yet",
    causes: [
      "Firewall: allow Parlour or Python. On Windows, tick both “Private” and “Public”, even at home.",
      "Wi-Fi: guest, hotel and office networks keep devices apart. Put everybody and this computer on a phone’s hotspot instead.",
      "VPN: turn it off, here and on the phone. Check that the phone is not on mobile data.",
    ],
    otherAddress: "Try another address",
  },
  sharing: {
    title: "Friends far away",
    start: "Share on the internet",
    stop: "Stop sharing",
    warning:
      "This makes the server public: anyone with its address and a room’s code can join. Its traffic passes through Cloudflare.",
    download: "Download cloudflared",
    hostFromHere:
      "Open a room on this computer, or on a phone that has scanned the code on this page. Then send your friends the room’s link.",
    lastError: "cloudflared’s last error:",
    states: {
      "off": "For now, only phones on this network can join.",
      "starting": "Getting a public address… This takes about 15 seconds.",
      "open": "This server is now public. Rooms’ links and QR codes use its public address.",
      "not-installed":
        "Sharing needs the free program cloudflared. Install it, then start Parlour again.",
      "failed": "That did not work. Is this computer online? You can try again.",
      "lost":
        "The public address has stopped working. After a short break in the internet, it comes back by itself. If it does not, stop sharing and share again: everybody who used the old address must then ask for their seat.",
    },
  },
};
