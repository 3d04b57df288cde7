/** Millers Hollow without a game master. */
export const unmoderated = {
  when: (time: string, beat: number, beats: number) => `${time} · Step ${beat} of ${beats}`,
};
