import { type Signal, useSignal } from "@preact/signals";
import type { Picking } from "../../ui/Table.tsx";

export interface Selection extends Picking {
  targets: readonly number[];
  /** Oldest first. A pick drops out when it is no longer among the targets. */
  selected: number[];
  clear(): void;
}

/** Up to `most` picks among `targets`, or any number if null. One too many replaces the oldest. */
export function useSelection(
  targets: readonly number[],
  most: number | null = 1,
  initial: number[] = [],
): Selection {
  const selection = selectionIn(useSignal(initial), targets, most);
  // Where one name is needed, tapping it again can only mean "yes, that one".
  const isNeeded = (target: number) => most === 1 && selection.selected.includes(target);
  return { ...selection, tap: (target) => isNeeded(target) || selection.tap(target) };
}

/** Picks that are kept elsewhere. A second tap takes one back. */
export function selectionIn(
  picked: Signal<number[]>,
  targets: readonly number[],
  most: number | null = 1,
): Selection {
  const selected = picked.value.filter((target) => targets.includes(target));

  function tap(target: number) {
    picked.value = selected.includes(target)
      ? selected.filter((other) => other !== target)
      : [...selected, target].slice(-(most ?? Infinity));
  }

  return { targets, selected, tap, clear: () => picked.value = [] };
}
