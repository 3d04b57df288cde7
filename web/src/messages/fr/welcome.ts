import type { welcome as english } from "../en/welcome.ts";

export const welcome: typeof english = {
  title: "Parlour est lancé",
  scan: "Scanne ce code avec un téléphone sur le même Wi-Fi, et crée une partie.",
  scanAnywhere: "Ce lien marche de partout.",
  qr: "QR code de l’adresse de ce serveur",
  waiting: "En attente du premier téléphone…",
  arrived: "Un téléphone a réussi à se connecter. Tout est prêt !",
  stopped: "Parlour s’est arrêté. Relance-le pour continuer.",
  localLink:
    "Le lien de ce salon ne marche que sur ton Wi-Fi. Pour des amis au loin, partage d’abord le serveur : depuis sa page d’accueil, ou avec « parlour serve --share ».",
  help: {
    title: "Aucun téléphone n’a encore réussi",
    causes: [
      "Pare-feu : autorise Parlour ou Python. Sous Windows, coche « Privé » et « Public », même à la maison.",
      "Wi-Fi : les réseaux d’invités, d’hôtel ou de bureau isolent les appareils. Connecte plutôt tout le monde et cet ordinateur au partage de connexion d’un téléphone.",
      "VPN : coupe-le, ici et sur le téléphone. Vérifie que le téléphone n’est pas en données mobiles.",
    ],
    otherAddress: "Essayer une autre adresse",
  },
  sharing: {
    title: "Des amis au loin",
    start: "Partager sur Internet",
    stop: "Arrêter le partage",
    warning:
      "Le serveur deviendra public : toute personne qui a son adresse et le code d’un salon pourra entrer. Son trafic passera par Cloudflare.",
    download: "Télécharger cloudflared",
    hostFromHere:
      "Ouvre un salon sur cet ordinateur, ou sur un téléphone qui a scanné le code de cette page. Envoie ensuite le lien du salon à tes amis.",
    lastError: "Dernière erreur de cloudflared :",
    states: {
      "off": "Pour l’instant, seuls les téléphones de ce réseau peuvent entrer.",
      "starting": "Recherche d’une adresse publique… Cela prend environ 15 secondes.",
      "open":
        "Ce serveur est maintenant public. Les liens et les QR codes des salons utilisent son adresse publique.",
      "not-installed":
        "Il faut pour cela le programme gratuit cloudflared. Installe-le, puis relance Parlour.",
      "failed": "Ça n’a pas marché. Cet ordinateur est-il en ligne ? Tu peux réessayer.",
      "lost":
        "L’adresse publique ne marche plus. Après une brève coupure d’internet, elle revient toute seule. Sinon, arrête le partage et relance-le. Ceux qui utilisaient l’ancienne adresse devront alors redemander leur place.",
    },
  },
};
