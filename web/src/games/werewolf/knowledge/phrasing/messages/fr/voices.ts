import type { Voices } from "../../lines.ts";

export const voices: Voices = {
  eager: {
    claim: (
      identity,
    ) => [
      `Moi ? Je suis ${identity} !`,
      `Devinez quoi ? Je suis ${identity} !`,
      `Je suis ${identity}, et comment !`,
    ],
    report: () => ["Grande nouvelle !", "Écoutez, écoutez !", "Vous allez adorer !"],
    suspect: (
      name,
    ) => [
      `Oh, c’est ${name}, pas vrai ?`,
      `Tout le monde, surveillez ${name} !`,
      `Je parie que c’est ${name} !`,
    ],
    vote: (
      name,
    ) => [
      `${name} ! Dehors, dehors !`,
      `Allez, tous contre ${name} !`,
      `J’ai déjà la main levée contre ${name} !`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Oui ! ${ally} a raison, c’est ${name} !`,
      `Tout comme ${ally} ! ${name} !`,
      `J’en suis, ${ally} ! C’est ${name} !`,
    ],
    hunch: () => [
      "Je le sens, c’est tout !",
      "Pas de preuve, et alors !",
      "Mon flair ne se trompe jamais !",
    ],
    trust: (
      name,
    ) => [
      `${name}, c’est du solide !`,
      `Je suis dans l’équipe ${name} !`,
      `Pas touche à ${name}, vous autres !`,
    ],
    askRole: (
      name,
    ) => [
      `Allez, ${name}, c’est quoi ton rôle ?`,
      `${name} ! Ton rôle ! Vite !`,
      `Oh, ${name}, tu as eu quelle carte ?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name} ! C’est qui, d’après toi ?`,
      `À toi, ${name} ! Nomme un loup !`,
      `Allez, ${name}, on attrape qui ?`,
    ],
    decline: () => [
      "Je ne dis rien ! Pas encore !",
      "Ha ! C’est mon secret !",
      "Non, c’est une surprise !",
    ],
    deny: (
      name,
    ) => [
      `Moi ? Jamais de la vie, ${name} !`,
      `Quoi ? ${name}, on est dans le même camp !`,
      `Hé ! Raté, ${name} !`,
    ],
    wronged: (
      name,
    ) => [
      `Oh non, ${name} ! J’y croyais tellement !`,
      `Oups ! Pardon, ${name} !`,
      `${name} n’y était pour rien ? Ma faute !`,
    ],
    fooled: (
      name,
    ) => [
      `${name}, un loup ? Et moi qui applaudissais !`,
      `Pas possible ! ${name} nous a bien eus !`,
      `Waouh, ${name}, quel tour tu m’as joué !`,
    ],
  },
  dry: {
    claim: (
      identity,
    ) => [
      `Je suis ${identity}. Restez calmes.`,
      `Pour ce que ça vaut, je suis ${identity}.`,
      `Je suis ${identity}. Pas d’applaudissements.`,
    ],
    report: () => ["Cela pourrait servir.", "Un détail.", "Si cela intéresse quelqu’un."],
    suspect: (
      name,
    ) => [
      `${name} a l’air un peu trop à l’aise.`,
      `${name} respire l’innocence. Presque.`,
      `Je ne tournerais pas le dos à ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `Je vivrais très bien sans ${name}.`,
      `Ma voix va contre ${name}. Félicitations.`,
      `Essayons donc sans ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Hélas, ${ally} voit juste pour ${name}.`,
      `${name}, donc. Même ${ally} peut avoir raison.`,
      `Il m’en coûte d’approuver ${ally}. ${name}.`,
    ],
    hunch: () => [
      "Sans preuve, bien entendu.",
      "Appelez ça l’expérience.",
      "Il faut bien commencer quelque part.",
    ],
    trust: (
      name,
    ) => [
      `${name} m’inquiète moins que les autres.`,
      `${name} est peut-être même honnête.`,
      `Je fais presque confiance à ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `Et tu joues quoi, au juste, ${name} ?`,
      `Dis-nous donc ton rôle, ${name}.`,
      `Tu as un rôle, je suppose, ${name} ?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Un soupçon quelconque, ${name} ?`,
      `Étonne-moi, ${name}. Qui est-ce ?`,
      `Un loup à proposer, ${name} ?`,
    ],
    decline:
      () => ["Bien essayé.", "Et gâcher le mystère ? Non.", "Les loups aussi aimeraient savoir."],
    deny: (
      name,
    ) => [
      `Très inventif, ${name}. Mais non.`,
      `Moi, ${name} ? C’est flatteur. Non.`,
      `Essaie encore, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Bon. ${name} n’était pas un loup. Gênant.`,
      `Voilà pour ma théorie sur ${name}.`,
      `Erreur sur ${name}. Il en fallait une.`,
    ],
    fooled: (
      name,
    ) => [
      `J’ai cru ${name}. Ça m’apprendra.`,
      `${name}, un loup. Vive la confiance.`,
      `Joli coup, ${name}. J’y ai cru.`,
    ],
  },
  gentle: {
    claim: (
      identity,
    ) => [
      `Je suis seulement ${identity}, mes amis.`,
      `Si cela peut aider, je suis ${identity}.`,
      `Je suis ${identity}, c’est promis.`,
    ],
    report: () => [
      "Puis-je vous confier quelque chose ?",
      "J’espère que cela aidera.",
      "Si vous permettez.",
    ],
    suspect: (
      name,
    ) => [
      `Pardon, mais j’ai un doute sur ${name}.`,
      `Cela me peine, mais si c’était ${name} ?`,
      `J’espère tant me tromper sur ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `Pardonne-moi, ${name}. Je vote contre toi.`,
      `Le cœur lourd : ${name}.`,
      `Quelle tristesse. Ce sera ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `${ally} a raison pour ${name}, j’en ai peur.`,
      `Pauvre ${name}. Mais je crois ${ally}.`,
      `Je fais comme ${ally}. Pardon, ${name}.`,
    ],
    hunch: () => [
      "Ce n’est qu’une petite impression.",
      "Je ne saurais dire pourquoi.",
      "Mon cœur me le dit.",
    ],
    trust: (
      name,
    ) => [
      `Je crois de tout cœur en ${name}.`,
      `${name} a bon cœur.`,
      `Soyez gentils avec ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, veux-tu bien nous dire ton rôle ?`,
      `Quel est ton rôle, ${name}, mon chou ?`,
      `Tu nous confies ton rôle, ${name} ?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Qui t’inquiète, ${name}, mon chou ?`,
      `On aimerait entendre tes soupçons, ${name}.`,
      `${name}, doutes-tu de quelqu’un ?`,
    ],
    decline: () => [
      "J’aime mieux pas, si vous voulez bien.",
      "Ne m’y obligez pas, s’il vous plaît.",
      "Un autre jour, peut-être.",
    ],
    deny: (
      name,
    ) => [
      `Oh, ${name}. Je ne ferais pas de mal à une mouche.`,
      `Tu me fais de la peine, ${name}. Ce n’est pas moi.`,
      `Tu te trompes, ${name}, mon chou.`,
    ],
    wronged: (
      name,
    ) => [
      `Pauvre ${name}. Je m’en veux tant.`,
      `J’ai été injuste avec ${name}.`,
      `Pardon, ${name}. J’avais tort sur toi.`,
    ],
    fooled: (
      name,
    ) => [
      `Et ${name} semblait si aimable.`,
      `Oh, ${name}. Je croyais en toi.`,
      `J’ai eu trop bon cœur avec ${name}.`,
    ],
  },
  grand: {
    claim: (
      identity,
    ) => [
      `Contemplez ! Je suis ${identity} !`,
      `Sachez donc que je suis ${identity} !`,
      `Devant vous se tient ${identity} !`,
    ],
    report: () => ["Entends-moi, village !", "La vérité éclatera !", "Oyez, oyez !"],
    suspect: (
      name,
    ) => [
      `Une ombre plane sur ${name} !`,
      `Mon doigt désigne ${name} !`,
      `Amis, prenez garde à ${name} !`,
    ],
    vote: (
      name,
    ) => [
      `J’accuse ${name} ! Que justice soit faite !`,
      `${name} ne verra pas l’aube !`,
      `Qu’on emmène ${name}, vous dis-je !`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Bien parlé, ${ally} ! À bas ${name} !`,
      `Je me dresse avec ${ally} contre ${name} !`,
      `Bravo, ${ally} ! C’est ${name} !`,
    ],
    hunch: () => [
      "Toute mon âme le crie !",
      "Les astres me l’ont dit !",
      "Je le sens jusqu’à la moelle !",
    ],
    trust: (
      name,
    ) => [
      `Je jouerais ma vie sur ${name} !`,
      `Noble ${name}, au-dessus de tout soupçon !`,
      `Que nul ne touche à ${name} !`,
    ],
    askRole: (
      name,
    ) => [
      `Bas les masques, ${name} ! Qui es-tu ?`,
      `${name}, proclame ton rôle !`,
      `Nomme ton rôle, ${name}, devant nous tous !`,
    ],
    askSuspect: (
      name,
    ) => [
      `Parle, ${name} ! Qui accuses-tu ?`,
      `${name}, nomme la bête parmi nous !`,
      `Le village attend tes soupçons, ${name} !`,
    ],
    decline: () => [
      "Mes lèvres sont scellées !",
      "J’emporterai ce secret dans la tombe !",
      "L’heure n’est pas venue !",
    ],
    deny: (
      name,
    ) => [
      `Calomnie, ${name} ! Vile calomnie !`,
      `Tu blesses mon honneur, ${name} !`,
      `Moi, une bête ? Jamais, ${name} !`,
    ],
    wronged: (
      name,
    ) => [
      `Hélas, ${name} ! Je t’ai fait injure !`,
      `Ô jour amer ! ${name} était sans tache !`,
      `${name}, j’en porterai la honte à jamais !`,
    ],
    fooled: (
      name,
    ) => [
      `Trahison ! Et par ${name} !`,
      `Ô perfide ${name} ! Je chantais tes louanges !`,
      `Quel serpent nous avions en ${name} !`,
    ],
  },
  hearty: {
    claim: (
      identity,
    ) => [
      `Je suis ${identity}, tout bonnement.`,
      `Pas de secret, les amis : je suis ${identity}.`,
      `Je suis ${identity}, aussi vrai qu’il pleut.`,
    ],
    report: () => ["Voilà l’affaire, les amis.", "Parlons franc.", "Approchez un peu."],
    suspect: (
      name,
    ) => [
      `${name} sent le chien mouillé.`,
      `Je ne laisserais pas mes moutons à ${name}.`,
      `Ça cloche avec ${name}, les amis.`,
    ],
    vote: (
      name,
    ) => [
      `Fais ton baluchon, ${name}.`,
      `M’est avis que ce sera ${name}.`,
      `Amenez la charrette. C’est ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `${ally} a du bon sens. Va pour ${name}.`,
      `Si ${ally} dit ${name}, ça me suffit.`,
      `Je te suis, ${ally}. ${name}.`,
    ],
    hunch: () => [
      "Mes tripes le disent.",
      "Mon mauvais genou le dit.",
      "C’est comme ça que je le sens.",
    ],
    trust: (
      name,
    ) => [
      `${name}, c’est une bonne pâte.`,
      `Je prêterais mon meilleur cheval à ${name}.`,
      `${name}, ça me va.`,
    ],
    askRole: (
      name,
    ) => [
      `Alors, c’est quoi ton rôle, ${name} ?`,
      `Cartes sur table, ${name}. Tu es quoi ?`,
      `Dis ton rôle, ${name}, vieille branche.`,
    ],
    askSuspect: (
      name,
    ) => [
      `C’est qui, à ton avis, ${name} ?`,
      `Dis voir, ${name}, qui est notre loup ?`,
      `Qui a touché aux moutons, ${name} ?`,
    ],
    decline: () => [
      "Ça reste sous mon chapeau.",
      "Pas aujourd’hui, les amis.",
      "Je garde ça dans la grange.",
    ],
    deny: (
      name,
    ) => [
      `Tu te trompes de grange, ${name}.`,
      `Allons, ${name}. Tu me connais.`,
      `Tu fais fausse route, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `J’ai fait du tort à ${name}, je l’avoue.`,
      `Sapristi. ${name} était des nôtres.`,
      `Je dois un verre à ${name}.`,
    ],
    fooled: (
      name,
    ) => [
      `${name} nous a roulés dans la farine.`,
      `Et moi qui comptais sur ${name}.`,
      `${name} m’a vendu un cheval boiteux.`,
    ],
  },
  exact: {
    claim: (
      identity,
    ) => [
      `Pour mémoire, je suis ${identity}.`,
      `Veuillez noter que je suis ${identity}.`,
      `Très précisément, je suis ${identity}.`,
    ],
    report: () => ["Un fait à consigner.", "J’ai un résultat.", "Prenez note, je vous prie."],
    suspect: (
      name,
    ) => [
      `Mes notes désignent ${name}.`,
      `Le loup le plus probable est ${name}.`,
      `J’ai mis un point d’interrogation à ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `Conclusion : ${name} doit partir.`,
      `Le vote logique est ${name}.`,
      `Mon calcul donne ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Vérifié : ${ally} a raison pour ${name}.`,
      `J’appuie ${ally} concernant ${name}.`,
      `${ally} et moi sommes du même avis : ${name}.`,
    ],
    hunch: () => [
      "Ce n’est qu’une estimation.",
      "Les données sont minces, j’en conviens.",
      "Disons une hypothèse de travail.",
    ],
    trust: (
      name,
    ) => [
      `J’ai rayé ${name} de ma liste.`,
      `${name} n’est très probablement pas un loup.`,
      `Mes notes plaident pour ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, indique ton rôle, je te prie.`,
      `Il me manque ton rôle, ${name}.`,
      `Pour mes notes, ${name} : quel rôle ?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, indique ton principal suspect.`,
      `Qui classes-tu en premier, ${name} ?`,
      `Pour mes notes, ${name} : qui soupçonnes-tu ?`,
    ],
    decline: () => [
      "Cette information aiderait les loups.",
      "Je réserve ma réponse.",
      "Il est trop tôt pour le divulguer.",
    ],
    deny: (
      name,
    ) => [
      `Ton raisonnement ne tient pas, ${name}.`,
      `Tu as commis une erreur, ${name}.`,
      `Refais tes calculs, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Rectificatif : j’avais tort sur ${name}.`,
      `${name} n’était pas un loup. Je corrige mes notes.`,
      `Ma thèse sur ${name} est réfutée.`,
    ],
    fooled: (
      name,
    ) => [
      `J’ai disculpé ${name} par erreur.`,
      `${name} était un loup. Ma méthode a un défaut.`,
      `Je dois rayer ma confiance en ${name}.`,
    ],
  },
  blunt: {
    claim: (
      identity,
    ) => [
      `Je suis ${identity}. Suivant.`,
      `Je suis ${identity}. Faites avec.`,
      `Je suis ${identity}. Point.`,
    ],
    report: () => ["Écoutez.", "Les faits.", "En bref."],
    suspect: (name) => [`J’aime pas ${name}.`, `${name}, c’est louche.`, `Surveillez ${name}.`],
    vote: (name) => [`${name}. Dehors.`, `${name} dégage.`, `Contre ${name}.`],
    agree: (
      name,
      ally,
    ) => [`${ally} a raison. ${name}.`, `${name}. Comme dit ${ally}.`, `Avec ${ally}. ${name}.`],
    hunch: () => ["L’instinct.", "Parce que.", "Pas de preuve. Tant pis."],
    trust: (name) => [`${name}, ça va.`, `Laissez ${name}.`, `Pas ${name}.`],
    askRole: (
      name,
    ) => [`${name}. Ton rôle. Là.`, `Tu es quoi, ${name} ?`, `Ton rôle, ${name}. Accouche.`],
    askSuspect: (name) => [`${name}. Un nom.`, `Qui, ${name} ?`, `Désigne un loup, ${name}.`],
    decline: () => ["Non.", "Pas tes oignons.", "Je dis rien."],
    deny: (name) => [`N’importe quoi, ${name}.`, `Faux, ${name}.`, `Lâche-moi, ${name}.`],
    wronged: (
      name,
    ) => [
      `Erreur sur ${name}. On passe.`,
      `${name}, pas un loup. Ma faute.`,
      `Mauvais choix, ${name}. Le mien.`,
    ],
    fooled: (
      name,
    ) => [
      `${name} nous a eus. Une fois.`,
      `J’ai cru ${name}. Bête.`,
      `${name} a menti. J’ai marché.`,
    ],
  },
  anxious: {
    claim: (
      identity,
    ) => [
      `Je suis ${identity}, vraiment, je le jure !`,
      `Euh, je suis ${identity}. Croyez-moi.`,
      `D’accord, d’accord, je suis ${identity}…`,
    ],
    report: () => [
      "Aïe, on va me dévorer pour ça.",
      "Euh, il faut que je vous dise…",
      "Pas de panique, mais…",
    ],
    suspect: (
      name,
    ) => [
      `C’est moi, ou ${name} fait peur ?`,
      `Euh… ${name} me donne des frissons.`,
      `Et si c’était ${name} ? On fait quoi ?`,
    ],
    vote: (
      name,
    ) => [
      `Je vote, euh, contre ${name}. Aïe.`,
      `${name}. Je crois. Oui. ${name}.`,
      `Ne te fâche pas, ${name}. Je vote contre toi.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Oh non, ${ally} a raison, c’est ${name}…`,
      `Euh, je dis ${name} aussi, comme ${ally}.`,
      `${ally} craint ${name} ? Alors moi aussi…`,
    ],
    hunch: () => [
      "Je ne sais pas pourquoi, je tremble.",
      "J’en ai fait un cauchemar.",
      "Ce n’est sans doute rien…",
    ],
    trust: (
      name,
    ) => [
      `Je peux rester avec ${name} ?`,
      `J’ai un peu moins peur avec ${name}.`,
      `${name} ne nous mangera pas. Je crois.`,
    ],
    askRole: (
      name,
    ) => [
      `Euh, ${name}, tu es quoi, exactement ?`,
      `${name}, dis ton rôle, je n’en peux plus.`,
      `Pardon, ${name}, mais… ton rôle ?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, de qui dois-je avoir peur ?`,
      `Euh, ${name}, tu soupçonnes quelqu’un ?`,
      `Au secours, ${name} ! C’est qui ?`,
    ],
    decline: () => [
      "Je ne peux pas, ils me mangeraient !",
      "Pas si fort, pitié…",
      "Euh… demande à quelqu’un d’autre ?",
    ],
    deny: (
      name,
    ) => [
      `Moi ? Oh non, non, non, ${name} !`,
      `${name}, j’ai peur des loups, moi !`,
      `Pourquoi moi, ${name} ? Qu’est-ce que j’ai fait ?`,
    ],
    wronged: (
      name,
    ) => [
      `Oh non. Ce n’était pas ${name}. Qu’ai-je fait ?`,
      `J’avais tout faux sur ${name}, je n’en dors plus.`,
      `Ce n’était pas ${name}… ils sont encore là !`,
    ],
    fooled: (
      name,
    ) => [
      `Je me sentais à l’abri avec ${name} ! Quelle horreur.`,
      `${name} ? Alors à qui me fier ?`,
      `Un loup ! Et j’ai défendu ${name}…`,
    ],
  },
};
