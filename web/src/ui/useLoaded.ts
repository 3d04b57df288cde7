import { useEffect, useState } from "preact/hooks";

type Loaded<Module> = Module | "loading" | "failed";

/**
 * Code that is fetched when it is first needed. `load` must keep its identity. It fails if the
 * network does, or if the server was upgraded after the page was loaded, when there may be no
 * `load` at all.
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
