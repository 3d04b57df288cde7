import { grammar } from "../grammar.ts";

export const { plural, list, sections } = grammar("fr-FR");

/** "de Léa", but "d’Émile". A name does not tell if its H or Y is mute, and "de" suits both. */
export const de = (name: string) =>
  /^[aeiouæœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;

/** The form of a verb that agrees with these names. */
export const agree = (names: readonly string[], one: string, several: string) =>
  names.length > 1 ? several : one;
