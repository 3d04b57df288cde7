import { Picture } from "../../ui/Picture.tsx";
import { disc, type Shape } from "../../ui/shapes.ts";
import { t } from "./messages/index.ts";
import "./teams.css";

/** Each team has a shape that matches its name, so that teams differ by more than colour. */
const MARKS: Shape[][] = [
  [["red", disc(50, 50, 50)], [
    "cream",
    "M50 15l10 22 24 3-18 17 5 24-21-12-21 12 5-24-18-17 24-3z",
  ]],
  [["teal", disc(50, 50, 50)], ["cream", "M52 19a31 31 0 1028 42 26 26 0 01-28-42z"]],
  [["violet", disc(50, 50, 50)], [
    "cream",
    "M50 80Q18 58 20 40c2-17 23-19 30-4 7-15 28-13 30 4q2 18-30 40z",
  ]],
  [["gold", disc(50, 50, 50)], ["ink", "M58 14L26 56h20l-5 30 33-44H53z"]],
];

/** Teams are numbered from 1. */
export const teamName = (team: number) => t.taboo.teams[team - 1] ?? "";

export function TeamMark({ team }: { team: number }) {
  return <Picture class="team-mark" shapes={MARKS[team - 1] ?? []} />;
}

/** A team's mark and name, in the size of the text around it. */
export function TeamLabel({ team }: { team: number }) {
  return (
    <span class="team-label">
      <TeamMark team={team} />
      {teamName(team)}
    </span>
  );
}
