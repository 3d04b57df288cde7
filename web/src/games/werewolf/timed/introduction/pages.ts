import type { Role } from "../../../../protocol.gen.ts";
import { remembered } from "../../../../storage.ts";
import { t } from "../../messages/index.ts";
import type { TimedGame } from "../useTimed.ts";
import { type Page, scriptOf } from "./script.ts";

const explained = remembered("explained");
const knownTopics = () => explained.get()?.split(" ") ?? [];

export function pagesOf({ view, settings, isClassic }: TimedGame): Page[] {
  const { cast, spareCards } = view.square;
  return scriptOf({
    roles: cast && [...Object.keys(cast) as Role[], ...spareCards],
    wolves: view.introduction?.wolves ?? null,
    night: settings.night,
    onACall: settings.onACall,
    hasHunch: settings.hunch,
    wolvesWinAtParity: isClassic,
  }, t);
}

export function newToThisBrowser(pages: Page[]) {
  const known = knownTopics();
  return pages.filter(({ topic }) => !known.includes(topic));
}

export function remember(pages: Page[]) {
  explained.set([...new Set([...knownTopics(), ...pages.map(({ topic }) => topic)])].join(" "));
}
