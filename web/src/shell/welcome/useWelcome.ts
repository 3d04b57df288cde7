import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { callWelcome } from "../../live/http.ts";
import type { Reply } from "../../live/call.ts";
import type { Welcome } from "../../protocol.gen.ts";
import { welcomeKey } from "../../room/welcomeKey.ts";
import { replaceWith, welcomeFragment } from "../../route.ts";

const POLL_MS = 1500;

/** The server's news for the welcome page, and its controls. */
export function useWelcome() {
  const reply = useSignal<Reply<Welcome> | null>(null);
  const call = async (method: string, path?: string, body?: object) =>
    reply.value = await callWelcome(welcomeKey.get() ?? "", method, path, body);

  const key = welcomeFragment.value;
  useEffect(() => {
    // The key leaves the address bar, which people read out and photograph.
    if (key) {
      welcomeKey.set(key);
      replaceWith("/?welcome");
    }
    call("GET");
    const polling = setInterval(() => call("GET"), POLL_MS);
    return () => clearInterval(polling);
  }, [key]);

  return {
    reply: reply.value,
    chooseAddress: (url: string) => call("PUT", "/address", { url }),
    share: () => call("PUT", "/sharing"),
    stopSharing: () => call("DELETE", "/sharing"),
  };
}
