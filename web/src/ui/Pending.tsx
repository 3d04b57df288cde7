import { explain, t } from "../messages/index.ts";
import type { Problem } from "../protocol.gen.ts";

/** Stands in for something that is being fetched, or could not be. */
export function Pending({ problem }: { problem?: Problem }) {
  return <p class="hero" role="status">{problem ? explain(problem) : t.shell.loading}</p>;
}
