export const messages = {
  soundCheck: {
    title: "Sound check",
    choose:
      "At night everybody closes their eyes, and one device calls the roles. Tap “Enable sound” on a TV or laptop, or let this phone narrate.",
    onTheTv: "The TV narrates. Tap “Test sound” there to hear a sample.",
    onThisPhone: "This phone narrates. Turn it up, and keep this page open all night.",
    sample: "Play a sample",
    question: "Did everybody hear it?",
    yes: "Yes, start the game",
    noVoice:
      "Music, but no voice? Install an English voice in that device’s speech settings, or mute it and let another device narrate. You can also switch off “Eyes closed at night”.",
    without: "Start without a narrator",
  },
};
