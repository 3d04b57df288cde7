import type { Role } from "../../../../protocol.gen.ts";
import type { Subject } from "../../art/index.ts";
import type { messages } from "../../messages/en/index.ts";

/** The public facts that the introduction is made from. */
export interface Premise {
  /** With the spare cards. Null if the cast is secret. */
  roles: Role[] | null;
  wolves: number | null;
  night: "together" | "called";
  onACall: boolean;
  hasHunch: boolean;
  /** Otherwise the wolves win only once nobody else is left. */
  wolvesWinAtParity: boolean;
}

export interface Page {
  /** What a browser remembers having had explained. */
  topic: Role | "basics";
  title: string;
  text: string;
  pictures: Subject[];
}

type Messages = typeof messages;

export function scriptOf(premise: Premise, t: Messages): Page[] {
  const { roles, wolves, night, onACall, hasHunch, wolvesWinAtParity } = premise;
  const words = t.introduction, { titles } = words;
  const page = (title: string, text: string, ...pictures: Subject[]): Page => (
    { topic: "basics", title, text, pictures }
  );
  const pack = Array<Subject>(wolves ?? 0).fill("werewolf");
  return [
    page(titles.story, words.story, "cardBack"),
    ...wolves ? [page(titles.wolves, words.wolves(wolves), ...pack)] : [],
    ...roles ? [] : [page(titles.wolves, words.secretWolves, "werewolf")],
    ...night === "called"
      ? [page(titles.night, onACall ? words.calledNightOnACall : words.calledNight, "werewolf")]
      : [
        page(titles.night, onACall ? words.nightOnACall : words.night, "werewolf", "cardBack"),
        page(titles.night, hasHunch ? words.betsAndHunch : words.bets, "villager"),
      ],
    page(titles.day, words.day, "sunrise"),
    page(titles.winning, wolvesWinAtParity ? words.winAtParity : words.win, "villager", "werewolf"),
    ...roles
      ? [...new Set(roles)].flatMap((role) => pagesOf(role, t))
      : [page(titles.roles, words.secretRoles, "cardBack")],
  ];
}

/** A role that wins in a way of its own gets a second page. */
function pagesOf(role: Role, { roles }: Messages): Page[] {
  const { name, power, goal } = roles[role];
  const isUsual = goal === roles.villager.goal || goal === roles.werewolf.goal;
  return (isUsual ? [power] : [power, goal])
    .map((text) => ({ topic: role, title: name, text, pictures: [role] }));
}
