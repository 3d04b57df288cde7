import { grammar } from "../grammar.ts";

export const { plural, list, sections } = grammar("en-GB");
