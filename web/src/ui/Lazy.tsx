import type { FunctionComponent } from "preact";
import { t } from "../messages/index.ts";
import { Pending } from "./Pending.tsx";
import { useLoaded } from "./useLoaded.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loadModule = async () => ({ Part: await load() });
  return function Lazy(props: Props) {
    const module = useLoaded(loadModule);
    if (module === "failed") return <p class="hero" role="alert">{t.shell.partFailed}</p>;
    return module === "loading" ? <Pending /> : <module.Part {...props} />;
  };
}
