import { useState } from "preact/hooks";
import type { Reply } from "../../live/call.ts";
import { useReply } from "../../ui/useReply.ts";

/** A long list that is fetched a few items at a time. It starts afresh when `version` changes. */
export function usePages<Item>(
  fetchPage: (skip: number, most: number) => Promise<Reply<Item[]>>,
  size: number,
  version?: unknown,
) {
  const [earlier, setEarlier] = useState({ version, items: [] as Item[] });
  const shown = earlier.version === version ? earlier.items : [];
  // One item more than is shown tells whether there are more.
  const reply = useReply(async () => {
    const { body, problem } = await fetchPage(shown.length, size + 1);
    if (problem) return { problem };
    return { body: { items: [...shown, ...body.slice(0, size)], hasMore: body.length > size } };
  }, [shown.length, version]);
  const { items, hasMore } = reply?.body ?? {};
  const showMore = items && hasMore ? () => setEarlier({ version, items }) : undefined;
  return { items, problem: reply?.problem, showMore };
}
