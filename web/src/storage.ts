// A browser may refuse storage altogether. What it will not keep lasts until the next reload.
const unsaved = new Map<string, string | null>();

/** A string that this browser remembers between visits. */
export function remembered(name: string) {
  const key = `parlour.${name}`;
  return {
    get(): string | null {
      try {
        return unsaved.has(key) ? unsaved.get(key) ?? null : localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    set(value: string | null) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}
