/** Several wordings of one line take turns, so that a narrator does not repeat. */
export const inTurn = <Wording>(wordings: readonly Wording[], count: number) =>
  wordings[count % wordings.length]!;
