import { grammar } from "../grammar.ts";

export const { plural, list } = grammar("de-DE");
