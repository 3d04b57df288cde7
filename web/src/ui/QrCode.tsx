const MARGIN = 3;

interface QrCodeProps {
  /** A string of "0" and "1" for each row. */
  rows: readonly string[];
  label: string;
}

/** Always dark on white, whatever the mood: some cameras read nothing else. */
export function QrCode({ rows, label }: QrCodeProps) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => bit === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx="2" fill="white" />
      <path d={squares.join("")} fill="var(--paint-ink)" shape-rendering="crispEdges" />
    </svg>
  );
}
