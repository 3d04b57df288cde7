/** Any part of the messages `T`: the type of a language that is not complete. */
export type Translation<T> = T extends (...parameters: never) => unknown ? T
  : { [Key in keyof T]?: Translation<T[Key]> };

/** Turns the union `A | B` into `A & B`. */
export type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends
  (whole: infer Whole) => void ? Whole
  : never;

/** Joins tables of messages at every depth. Where two have the same message, the later one wins. */
export function merge<Parts extends object[]>(...parts: Parts) {
  return parts.reduce<unknown>(overlay, {}) as AllOf<Parts[number]>;
}

function overlay(below: unknown, above: unknown): unknown {
  if (!isTable(below) || !isTable(above)) return above === undefined ? below : above;
  const joined = Object.entries(above).map(([key, value]) => [key, overlay(below[key], value)]);
  return Object.assign(Array.isArray(below) ? [] : {}, below, Object.fromEntries(joined));
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
