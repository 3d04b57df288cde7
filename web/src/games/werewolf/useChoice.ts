import { useSignal } from "@preact/signals";
import type { Choice } from "./PlayerGrid.tsx";

/** Starts with nobody selected. A selection lasts for as long as it is a legal target. */
export function useChoice(targets: readonly number[]): Choice {
  const picked = useSignal<number | null>(null);
  return {
    targets,
    selected: targets.find((target) => target === picked.value) ?? null,
    toggle: (position) => picked.value = picked.value === position ? null : position,
    clear: () => picked.value = null,
  };
}
