import "./Name.css";

const LONG = 10;

/** A long name is set smaller. */
export function Name({ children }: { children: string }) {
  const { length } = [...children];
  return (
    <bdi class="tv-name" data-long={length > LONG}>
      {children}
    </bdi>
  );
}

/** How tightly a screen has to pack this many names. */
export function densityFor(count: number) {
  if (count > 24) return "packed";
  return count > 12 ? "full" : "few";
}
