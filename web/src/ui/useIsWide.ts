import { signal } from "@preact/signals";

const query = matchMedia("(min-width: 760px) and (min-height: 481px)");
const isWide = signal(query.matches);
query.addEventListener("change", () => isWide.value = query.matches);

/** Whether this is a tablet or a laptop, with room for two columns. */
export const useIsWide = () => isWide.value;
