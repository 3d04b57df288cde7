import type { ComponentChildren } from "preact";
import { fetchServerFacts } from "../../live/http.ts";
import { useReply } from "../../ui/useReply.ts";

interface OnlyForHostsProps {
  children: ComponentChildren;
  /** For somebody who came through the tunnel, and may only join. */
  otherwise?: ComponentChildren;
}

/** Shows nothing until the server has said which. If it cannot, trying will say why. */
export function OnlyForHosts({ children, otherwise }: OnlyForHostsProps) {
  const reply = useReply(fetchServerFacts);
  return reply ? <>{reply.body?.mayHost === false ? otherwise : children}</> : null;
}
