/** The shared screen and its narrator. */
export const tv = {
  werewolf: {
    deal: "Look at your cards",
    dealLine: "The cards are dealt. Look at yours, and show nobody.",
    night: "The village sleeps",
    nightLine: "Night falls, and the village goes to sleep.",
    nightHint: "Whatever happens now happens in secret.",
    day: "The village is awake",
    dayHint: "Listen to the game master.",
    discussLine: "Talk it over. Who among you is a werewolf?",
    voteLine: "It is time to vote.",
    electLine: "It is time to elect a sheriff.",
    voted: (done: number, all: number) => `Voted: ${done} of ${all}`,
  },
};
