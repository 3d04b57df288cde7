import { type Signal, useSignal } from "@preact/signals";

export interface Selection {
  targets: readonly number[];
  /** Oldest first. A pick drops out when it is no longer among the targets. */
  selected: number[];
  toggle(target: number): void;
  clear(): void;
}

/** Up to `most` picks among `targets`, or any number if null. One too many replaces the oldest. */
export function useSelection(
  targets: readonly number[],
  most: number | null = 1,
  initial: number[] = [],
): Selection {
  return selectionIn(useSignal(initial), targets, most);
}

/** The same, for picks that are kept elsewhere. */
export function selectionIn(
  picked: Signal<number[]>,
  targets: readonly number[],
  most: number | null = 1,
): Selection {
  const selected = picked.value.filter((target) => targets.includes(target));
  function toggle(target: number) {
    picked.value = selected.includes(target)
      ? selected.filter((other) => other !== target)
      : [...selected, target].slice(-(most ?? Infinity));
  }
  return { targets, selected, toggle, clear: () => picked.value = [] };
}
