import { useEffect, useState } from "preact/hooks";

type Loaded<Module> = Module | "loading" | "failed";

/**
 * Fetches code when it is first needed. `load` must be the same function on every render.
 * The result is "failed" if the download fails, or if there is no `load`, as for a game that was
 * added to the server after this page was loaded.
 */
export function useLoaded<Module extends object>(load?: () => Promise<Module>): Loaded<Module> {
  const [loaded, setLoaded] = useState(new Map<typeof load, Loaded<Module>>());
  useEffect(() => {
    load?.()
      .catch(() => "failed" as const)
      .then((module) => setLoaded((others) => new Map(others).set(load, module)));
  }, [load]);
  return load ? loaded.get(load) ?? "loading" : "failed";
}
