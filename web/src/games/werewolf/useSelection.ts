import { useSignal } from "@preact/signals";

/** A choice of players among `targets`. Beyond the `most`, a new pick pushes out the oldest. */
export function useSelection(
  targets: readonly number[],
  most: number | null,
  initial: number[] = [],
) {
  const picked = useSignal(initial);
  const selected = picked.value.filter((position) => targets.includes(position));
  function toggle(position: number) {
    picked.value = selected.includes(position)
      ? selected.filter((other) => other !== position)
      : [...selected, position].slice(-(most ?? Infinity));
  }
  return { targets, selected, toggle };
}
