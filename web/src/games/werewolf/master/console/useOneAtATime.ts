import { useSignal } from "@preact/signals";

/** `once` drops a task that comes while another is under way, as from a double tap. */
export function useOneAtATime() {
  const busy = useSignal(false);
  async function once(task: () => Promise<unknown>) {
    if (busy.value) return;
    busy.value = true;
    await task();
    busy.value = false;
  }
  return { isBusy: busy.value, once };
}
