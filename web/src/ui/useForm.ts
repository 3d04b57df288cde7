import { useSignal } from "@preact/signals";
import { explain } from "../messages/index.ts";
import type { Problem } from "../protocol.gen.ts";

/** A form of one text field. A refusal is shown beside the field, and what was typed stays. */
export function useForm(
  initial: string,
  submit: (text: string) => Promise<Problem | null | undefined>,
) {
  const value = useSignal(initial);
  const problem = useSignal<Problem | null | undefined>(null);
  const busy = useSignal(false);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    problem.value = await submit(value.value);
    busy.value = false;
  }

  const error = problem.value ? explain(problem.value) : undefined;
  return { field: { value, error }, onSubmit };
}
