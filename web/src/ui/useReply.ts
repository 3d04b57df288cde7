import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../live/call.ts";

/** The server's answer, once it has come. It is asked again when a dependency changes. */
export function useReply<Body>(ask: () => Promise<Reply<Body>>, dependencies: unknown[] = []) {
  const [reply, setReply] = useState<Reply<Body>>();
  useEffect(() => {
    let isWanted = true;
    ask().then((answer) => isWanted && setReply(answer));
    return () => isWanted = false;
  }, dependencies);
  return reply;
}
