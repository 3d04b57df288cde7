import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

type Loaded<Module> = Module | "loading" | "failed";

const outcomes = signal(new Map<unknown, unknown>());

/**
 * Fetches code when it is first needed. `load` must be the same function on every render.
 * The result is "failed" if the download fails, or if there is no `load`, as for a game that was
 * added to the server after this page was loaded.
 */
export function useLoaded<Module extends object>(load?: () => Promise<Module>): Loaded<Module> {
  useEffect(() => {
    if (typeof outcomes.peek().get(load) === "object") return;
    load?.()
      .catch(() => "failed")
      .then((outcome) => outcomes.value = new Map(outcomes.value).set(load, outcome));
  }, [load]);
  return load ? outcomes.value.get(load) as Loaded<Module> ?? "loading" : "failed";
}
