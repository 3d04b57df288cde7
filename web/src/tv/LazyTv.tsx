import { t } from "../messages/index.ts";
import { Notice } from "../ui/Notice.tsx";
import { useLoadedOrReload } from "./useLoadedOrReload.ts";

const load = () => import("./Tv.tsx");

/** Keeps the shared screen's code off the phones. */
export function LazyTv({ code }: { code: string }) {
  const module = useLoadedOrReload(load);
  if (module === "loading") return <Notice text={t.shell.connecting} />;
  if (module === "failed") return <Notice text={t.shell.loadFailed} />;
  return <module.Tv code={code} />;
}
