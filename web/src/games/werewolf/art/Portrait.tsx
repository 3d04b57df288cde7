import type { OwnRole } from "../../../protocol.gen.ts";
import { Picture } from "../../../ui/Picture.tsx";
import { ART, type Subject } from "./index.ts";
import "./Portrait.css";

export function Portrait(
  { of, size }: { of: Subject | OwnRole; size: "small" | "medium" | "large" },
) {
  return (
    <Picture
      class={`portrait portrait-${size}`}
      shapes={ART[typeof of === "string" ? of : of.picture]}
    />
  );
}

const MOST_IN_LINE_UP = 4;

/** A few portraits, shoulder to shoulder. */
export function LineUp({ of }: { of: readonly (Subject | OwnRole)[] }) {
  if (of.length === 0) return null;
  return (
    <div class="line-up">
      {of.slice(0, MOST_IN_LINE_UP).map((subject, at) => (
        <Portrait key={at} of={subject} size="large" />
      ))}
    </div>
  );
}
