const LONGISH = 7;
const LONG = 10;

/** A long name is set smaller, and may take two lines, before any of it is cut. */
export function Name({ children }: { children: string }) {
  const { length } = [...children];
  return (
    <bdi class="one-line tv-name" data-long={length > LONG} data-longish={length > LONGISH}>
      {children}
    </bdi>
  );
}

/** How tightly a screen has to pack this many names. */
export function densityFor(count: number) {
  if (count > 24) return "packed";
  return count > 12 ? "full" : "few";
}
