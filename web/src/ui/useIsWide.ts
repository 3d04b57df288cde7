import { useEffect, useState } from "preact/hooks";

/** Whether this is a tablet or a laptop, with room for this many columns. */
export function useIsWide(columns = 2) {
  const query = `(min-width: ${120 + 320 * columns}px) and (min-height: 481px)`;
  const [isWide, setWide] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const measure = () => setWide(matchMedia(query).matches);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return isWide;
}
