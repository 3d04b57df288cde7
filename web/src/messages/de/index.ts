import { en } from "../en/index.ts";
import { language } from "./language.ts";

export const de: typeof en = {
  ...en,
  language,
};
