import { useEffect } from "preact/hooks";
import { useLoaded } from "../ui/useLoaded.ts";

const RETRY_MS = 5000;

/** A browser never fetches a failed module again, and a TV has nobody to press Reload. */
export function useLoadedOrReload<Module extends object>(load?: () => Promise<Module>) {
  const module = useLoaded(load);
  useEffect(() => {
    if (module !== "failed") return;
    // While the server is away, a reload would end on the browser's own error page.
    const reloadIfUp = () => fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {});
    const retrying = setInterval(reloadIfUp, RETRY_MS);
    return () => clearInterval(retrying);
  }, [module]);
  return module;
}
