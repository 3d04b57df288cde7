/** With this mark at its start, a spreadsheet opens the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const STARTS_WITHIN_MS = 60_000;

export function download(name: string, type: "text/csv" | "application/json", text: string) {
  const href = URL.createObjectURL(
    new Blob([type === "text/csv" ? BYTE_ORDER_MARK : "", text], { type }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), STARTS_WITHIN_MS);
}
