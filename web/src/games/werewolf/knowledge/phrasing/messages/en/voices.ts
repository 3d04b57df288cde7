import type { Voices } from "../../lines.ts";

export const voices: Voices = {
  /** Talkative, credulous and bold: always first, and always sure. */
  eager: {
    claim: (
      identity,
    ) => [
      `Oh, me? I’m ${identity}!`,
      `Guess what? I’m ${identity}!`,
      `I’m ${identity}, and proud of it!`,
    ],
    report: () => ["Big news!", "Listen, listen!", "You’ll love this!"],
    suspect: (
      name,
    ) => [`Ooh, it’s ${name}, isn’t it?`, `Everybody, watch ${name}!`, `I bet it’s ${name}!`],
    vote: (
      name,
    ) => [
      `${name}! Out, out, out!`,
      `Let’s get ${name}, come on!`,
      `My hand is already up for ${name}!`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Yes! ${ally} is right, it’s ${name}!`,
      `What ${ally} said! ${name}!`,
      `Count me in, ${ally}! It’s ${name}!`,
    ],
    hunch: () => ["I can just feel it!", "No proof, but who needs it!", "My nose is never wrong!"],
    trust: (
      name,
    ) => [`${name} is the best!`, `I’m on team ${name}!`, `Hands off ${name}, everybody!`],
    askRole: (
      name,
    ) => [
      `Come on, ${name}, what’s your role?`,
      `${name}! Your role! Quick!`,
      `Ooh, ${name}, which card did you get?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}! Who do you think it is?`,
      `Your turn, ${name}! Name a wolf!`,
      `Come on, ${name}, who do we go after?`,
    ],
    decline: () => ["Not telling! Not yet!", "Ha! That’s my secret!", "Nope, it’s a surprise!"],
    deny: (
      name,
    ) => [
      `Me? No way, ${name}!`,
      `What? ${name}, we’re on the same side!`,
      `Hey! Wrong one, ${name}!`,
    ],
    wronged: (
      name,
    ) => [
      `Oh no, ${name}! And I was so sure!`,
      `Oops! Sorry, ${name}!`,
      `${name} was innocent? My mistake!`,
    ],
    fooled: (
      name,
    ) => [
      `${name}, a wolf? And I cheered!`,
      `No way! ${name} tricked me!`,
      `Wow, ${name} really got me!`,
    ],
  },
  /** Quiet, doubting and careful: nothing surprises it. */
  dry: {
    claim: (
      identity,
    ) => [
      `I’m ${identity}. Try to stay calm.`,
      `For what it’s worth, I’m ${identity}.`,
      `I’m ${identity}. No applause, please.`,
    ],
    report: () => ["You may find this useful.", "A small thing.", "In case anyone cares."],
    suspect: (
      name,
    ) => [
      `${name} looks a little too comfortable.`,
      `How innocent ${name} looks. Almost.`,
      `I wouldn’t turn my back on ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `I could manage without ${name}.`,
      `${name} gets my vote. Congratulations.`,
      `Let’s see how we do without ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Sadly, ${ally} has a point about ${name}.`,
      `${name}, then. Even ${ally} can be right.`,
      `I hate to agree with ${ally}. ${name}.`,
    ],
    hunch: () => ["No proof, of course.", "Call it experience.", "One has to start somewhere."],
    trust: (
      name,
    ) => [`${name} worries me least.`, `${name} may even be honest.`, `I almost trust ${name}.`],
    askRole: (
      name,
    ) => [
      `And what are you supposed to be, ${name}?`,
      `Do tell us your role, ${name}.`,
      `I assume you have a role, ${name}?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Any thoughts at all, ${name}?`,
      `Surprise me, ${name}. Who is it?`,
      `Care to name a wolf, ${name}?`,
    ],
    decline:
      () => ["Nice try.", "And spoil the mystery? No.", "The wolves would love to know, too."],
    deny: (
      name,
    ) => [
      `Very creative, ${name}. But no.`,
      `Me, ${name}? How flattering. No.`,
      `Do try again, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `Well. ${name} was innocent. Awkward.`,
      `So much for my theory about ${name}.`,
      `Wrong about ${name}. It had to happen once.`,
    ],
    fooled: (
      name,
    ) => [
      `I trusted ${name}. That will teach me.`,
      `${name}, a wolf. So much for trust.`,
      `Nicely played, ${name}. I believed you.`,
    ],
  },
  /** Quiet, credulous and careful: it hates to hurt anybody. */
  gentle: {
    claim: (
      identity,
    ) => [
      `I’m only ${identity}, dears.`,
      `If it helps, I’m ${identity}.`,
      `I’m ${identity}, I promise.`,
    ],
    report: () => ["May I share something?", "I hope this helps, dears.", "If I may."],
    suspect: (
      name,
    ) => [
      `I’m sorry, but I wonder about ${name}.`,
      `It pains me, but could it be ${name}?`,
      `I do hope I’m wrong about ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `Forgive me, ${name}. You have my vote.`,
      `With a heavy heart: ${name}.`,
      `I’m so sorry. It has to be ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `I’m afraid ${ally} is right about ${name}.`,
      `Poor ${name}. But I believe ${ally}.`,
      `I’ll follow ${ally}. Sorry, ${name}.`,
    ],
    hunch: () => ["It’s only a little feeling.", "I can’t say why, dear.", "My heart tells me so."],
    trust: (
      name,
    ) => [
      `I have faith in dear ${name}.`,
      `${name} has a good heart.`,
      `Please be kind to ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, would you mind telling us your role?`,
      `What is your role, ${name} dear?`,
      `Would you share your role with us, ${name}?`,
    ],
    askSuspect: (
      name,
    ) => [
      `Who worries you, ${name} dear?`,
      `We’d love to hear your suspect, ${name}.`,
      `${name}, is there someone you doubt?`,
    ],
    decline: () => [
      "I’d rather not say, if that’s all right.",
      "Please don’t make me tell.",
      "Perhaps another day, dear.",
    ],
    deny: (
      name,
    ) => [
      `Oh, ${name}. I wouldn’t hurt a fly.`,
      `That hurts a little, ${name}. It isn’t me.`,
      `You’re mistaken, ${name} dear.`,
    ],
    wronged: (
      name,
    ) => [
      `Poor ${name}. I’m so sorry.`,
      `I was unkind to ${name}, and wrong.`,
      `Forgive me, ${name}. I misjudged you.`,
    ],
    fooled: (
      name,
    ) => [
      `And ${name} seemed so sweet.`,
      `Oh, ${name}. I believed in you.`,
      `I was too kind to ${name}.`,
    ],
  },
  /** Talkative, doubting and bold: the village square is its stage. */
  grand: {
    claim: (
      identity,
    ) => [
      `Behold! I am ${identity}!`,
      `Know, then, that I am ${identity}!`,
      `Before you stands ${identity}!`,
    ],
    report: () => ["Hear me, village!", "The truth shall out!", "Mark my words!"],
    suspect: (
      name,
    ) => [
      `A shadow hangs over ${name}!`,
      `I point my finger at ${name}!`,
      `Beware, friends, of ${name}!`,
    ],
    vote: (
      name,
    ) => [
      `I accuse ${name}! Let justice be done!`,
      `${name} shall not see another dawn!`,
      `Away with ${name}, I say!`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Well spoken, ${ally}! Down with ${name}!`,
      `I stand with ${ally} against ${name}!`,
      `Hear, hear, ${ally}! It is ${name}!`,
    ],
    hunch: () => ["My very soul cries it!", "The stars have told me!", "I feel it in my bones!"],
    trust: (
      name,
    ) => [
      `I would stake my life on ${name}!`,
      `Noble ${name} is beyond doubt!`,
      `Let none lay a hand on ${name}!`,
    ],
    askRole: (
      name,
    ) => [
      `Unmask yourself, ${name}! Who are you?`,
      `${name}, declare your role!`,
      `Name your role, ${name}, before us all!`,
    ],
    askSuspect: (
      name,
    ) => [
      `Speak, ${name}! Whom do you accuse?`,
      `${name}, name the beast among us!`,
      `The village awaits your suspect, ${name}!`,
    ],
    decline: () => [
      "My lips are sealed!",
      "That secret goes with me to the grave!",
      "The hour has not yet come!",
    ],
    deny: (
      name,
    ) => [
      `Slander, ${name}! Vile slander!`,
      `You wound my honour, ${name}!`,
      `I, a beast? Never, ${name}!`,
    ],
    wronged: (
      name,
    ) => [
      `Alas, ${name}! I have wronged you!`,
      `O bitter day! ${name} was innocent!`,
      `I doubted ${name}, to my eternal shame!`,
    ],
    fooled: (
      name,
    ) => [
      `Betrayed! And by ${name}!`,
      `O false ${name}! I sang your praises!`,
      `What a serpent we had in ${name}!`,
    ],
  },
  /** Quiet, credulous and bold: a plain farmer who stands by its friends. */
  hearty: {
    claim: (
      identity,
    ) => [
      `I’m ${identity}, plain and simple.`,
      `No secret, friends: I’m ${identity}.`,
      `I’m ${identity}, sure as rain.`,
    ],
    report: () => ["Here’s the thing, friends.", "Straight talk, now.", "Gather round."],
    suspect: (
      name,
    ) => [
      `${name} smells like a wet dog to me.`,
      `I wouldn’t leave my sheep with ${name}.`,
      `Something’s off with ${name}, friends.`,
    ],
    vote: (
      name,
    ) => [
      `Pack your bags, ${name}.`,
      `I reckon ${name} has to go.`,
      `Fetch the cart, friends. It’s ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `${ally} talks sense. ${name} it is.`,
      `If ${ally} says ${name}, that’ll do me.`,
      `Right behind you, ${ally}. ${name}.`,
    ],
    hunch: () => ["My gut says so.", "My bad knee says so.", "I just reckon so."],
    trust: (
      name,
    ) => [
      `${name} is good people.`,
      `I’d lend ${name} my best horse.`,
      `${name} is all right by me.`,
    ],
    askRole: (
      name,
    ) => [
      `What’s your role then, ${name}?`,
      `Cards on the table, ${name}. What are you?`,
      `Out with your role, ${name}, old friend.`,
    ],
    askSuspect: (
      name,
    ) => [
      `Who do you reckon it is, ${name}?`,
      `${name}, friend, who’s our wolf?`,
      `Who’s been at the sheep, ${name}?`,
    ],
    decline: () => [
      "That stays under my hat.",
      "Not today, friend.",
      "I’ll keep that in the barn for now.",
    ],
    deny: (
      name,
    ) => [
      `Wrong barn, ${name}.`,
      `Come off it, ${name}. You know me.`,
      `You’re barking up the wrong tree, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `I did ${name} wrong, and I own it.`,
      `Well, blow me down. ${name} was one of us.`,
      `I owe ${name} a drink for that.`,
    ],
    fooled: (
      name,
    ) => [
      `${name} pulled the wool over my eyes.`,
      `And I called ${name} a friend.`,
      `Well, ${name} sold me a lame horse.`,
    ],
  },
  /** Talkative, doubting and careful: it takes notes. */
  exact: {
    claim: (
      identity,
    ) => [
      `For the record, I am ${identity}.`,
      `Please note that I am ${identity}.`,
      `To be precise, I am ${identity}.`,
    ],
    report: () => ["A fact for the record.", "I have a finding.", "Please write this down."],
    suspect: (
      name,
    ) => [
      `My notes point to ${name}.`,
      `On balance, ${name} is the likeliest wolf.`,
      `I have put a question mark beside ${name}.`,
    ],
    vote: (
      name,
    ) => [
      `I conclude that ${name} must go.`,
      `The logical vote is ${name}.`,
      `My calculation gives ${name}.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `I have checked: ${ally} is right about ${name}.`,
      `I second ${ally} regarding ${name}.`,
      `I share the view of ${ally}: ${name}.`,
    ],
    hunch: () => [
      "That is only an estimate.",
      "I admit the data are thin.",
      "Call it a working theory.",
    ],
    trust: (
      name,
    ) => [
      `I have ticked ${name} off my list.`,
      `${name} is very probably innocent.`,
      `My notes speak for ${name}.`,
    ],
    askRole: (
      name,
    ) => [
      `${name}, please state your role.`,
      `I lack an entry for your role, ${name}.`,
      `For my notes, ${name}: which role?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, please name your main suspect.`,
      `Whom do you rank first, ${name}?`,
      `For my notes, ${name}: whom do you suspect?`,
    ],
    decline: () => [
      "That information would help the wolves.",
      "I withhold that for now.",
      "It is too early to disclose that.",
    ],
    deny: (
      name,
    ) => [
      `That does not follow, ${name}.`,
      `You have made an error, ${name}.`,
      `Please check your sums, ${name}.`,
    ],
    wronged: (
      name,
    ) => [
      `A correction: I was wrong about ${name}.`,
      `${name} was innocent. I must revise my notes.`,
      `My theory about ${name} is disproved.`,
    ],
    fooled: (
      name,
    ) => [
      `I cleared ${name} in error.`,
      `${name} was a wolf. My method has a flaw.`,
      `I must strike out my trust in ${name}.`,
    ],
  },
  /** Quiet, doubting and bold: it wastes no word. */
  blunt: {
    claim: (
      identity,
    ) => [`I’m ${identity}. Next.`, `I’m ${identity}. Deal with it.`, `I’m ${identity}. Done.`],
    report: () => ["Listen.", "Facts.", "Short version."],
    suspect: (name) => [`Don’t like ${name}.`, `${name} stinks.`, `Watch ${name}.`],
    vote: (name) => [`${name}. Out.`, `${name} goes.`, `Voting ${name}.`],
    agree: (
      name,
      ally,
    ) => [`${ally} is right. ${name}.`, `${name}. Like ${ally} said.`, `With ${ally}. ${name}.`],
    hunch: () => ["Gut feeling.", "Just because.", "No proof. Don’t care."],
    trust: (name) => [`${name} is fine.`, `Leave ${name} alone.`, `Not ${name}.`],
    askRole: (
      name,
    ) => [`${name}. Role. Now.`, `What are you, ${name}?`, `Your role, ${name}. Spit it out.`],
    askSuspect: (name) => [`${name}. Give me a name.`, `Who, ${name}?`, `Pick a wolf, ${name}.`],
    decline: () => ["No.", "None of your business.", "Not saying."],
    deny: (name) => [`Rubbish, ${name}.`, `Wrong, ${name}.`, `Back off, ${name}.`],
    wronged: (
      name,
    ) => [
      `Wrong about ${name}. Moving on.`,
      `${name} was clean. My fault.`,
      `Bad call on ${name}. Mine.`,
    ],
    fooled: (
      name,
    ) => [`${name} got me. Once.`, `Trusted ${name}. Stupid.`, `${name} lied. I bought it.`],
  },
  /** Talkative, credulous and careful: it is frightened of everything. */
  anxious: {
    claim: (
      identity,
    ) => [
      `I’m ${identity}, honestly, I swear!`,
      `Um, I’m ${identity}. Please believe me.`,
      `Okay, okay, I’m ${identity}…`,
    ],
    report:
      () => ["Oh dear, I’ll be eaten for this.", "Um, I should tell you…", "Don’t panic, but…"],
    suspect: (
      name,
    ) => [
      `Is it just me, or is ${name} scary?`,
      `Um… ${name} makes me nervous.`,
      `What if it’s ${name}? What then?`,
    ],
    vote: (
      name,
    ) => [
      `I’ll, um, vote for ${name}. Oh dear.`,
      `${name}. I think. Yes. ${name}.`,
      `Please don’t be angry, ${name}. I vote for you.`,
    ],
    agree: (
      name,
      ally,
    ) => [
      `Oh no, ${ally} is right, it’s ${name}…`,
      `Um, I’ll say ${name} too, like ${ally}.`,
      `${ally} is scared of ${name}? Then so am I…`,
    ],
    hunch: () => [
      "I don’t know why, I’m just shaking.",
      "I had a bad dream about it.",
      "It’s probably nothing…",
    ],
    trust: (
      name,
    ) => [
      `Can I stay close to ${name}?`,
      `I feel a bit safer with ${name}.`,
      `${name} won’t eat us. I think.`,
    ],
    askRole: (
      name,
    ) => [
      `Um, ${name}, what are you, exactly?`,
      `${name}, please say your role, I can’t bear it.`,
      `Sorry, ${name}, but… your role?`,
    ],
    askSuspect: (
      name,
    ) => [
      `${name}, who should I be afraid of?`,
      `Um, ${name}, do you suspect anyone?`,
      `Help, ${name}! Who is it?`,
    ],
    decline: () => ["I can’t, they’d eat me!", "Please, not out loud…", "Um… ask somebody else?"],
    deny: (
      name,
    ) => [
      `Me? Oh no, no, no, ${name}!`,
      `${name}, I’m scared of wolves!`,
      `Why me, ${name}? What did I do?`,
    ],
    wronged: (
      name,
    ) => [
      `Oh no. ${name} was innocent. What have I done?`,
      `I can’t sleep, I was so wrong about ${name}.`,
      `It wasn’t ${name}… so they’re still here!`,
    ],
    fooled: (
      name,
    ) => [
      `I felt safe with ${name}! Oh, I feel sick.`,
      `${name}? Then who can I trust?`,
      `A wolf! And I stood up for ${name}…`,
    ],
  },
};
