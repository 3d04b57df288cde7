import { useLayoutEffect } from "preact/hooks";

/** Lets a screen restyle the whole page for as long as it is shown. */
export function useRootClass(name: string) {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
