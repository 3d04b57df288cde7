import { useSignal } from "@preact/signals";
import { explain } from "../messages/index.ts";
import type { Problem } from "../protocol.gen.ts";

/** A form of one text field. A refusal is shown beside the field, and what was typed stays. */
export function useForm(
  initial: string,
  submit: (text: string) => Promise<Problem | null | undefined>,
) {
  const value = useSignal(initial);
  const error = useSignal<string | undefined>(undefined);
  const busy = useSignal(false);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    const problem = await submit(value.value);
    error.value = problem ? explain(problem) : undefined;
    busy.value = false;
  }

  return { field: { value, error: error.value }, onSubmit };
}
