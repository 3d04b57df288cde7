/** A spreadsheet would take such a name for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT =
  /^\P{L}|^(true|false|wahr|falsch|vrai|faux)$|^(jan|f[eé][bv]|m[aä][ryi]|a[pv]r|ju[nli]|a[uo][gû]|sep|o[ck]t|nov|d[eé][cz])\p{L}*[\s./-]*\d/iu;

function cell(value: string | number) {
  if (typeof value === "number") return String(value);
  const text = NOT_PLAIN_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export function asCsv(rows: (string | number)[][], separator: string) {
  return rows.map((row) => row.map(cell).join(separator) + "\r\n").join("");
}
