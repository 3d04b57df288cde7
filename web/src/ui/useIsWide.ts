import { useEffect, useState } from "preact/hooks";

const WIDE = "(min-width: 760px) and (min-height: 481px)";

/** Whether this is a tablet or a laptop, with room for two columns. */
export function useIsWide() {
  const [isWide, setWide] = useState(() => matchMedia(WIDE).matches);
  useEffect(() => {
    const measure = () => setWide(matchMedia(WIDE).matches);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return isWide;
}
