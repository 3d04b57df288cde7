import type { ComponentChildren } from "preact";
import { Bunting } from "./Bunting.tsx";
import { Screen } from "./Screen.tsx";
import { Wordmark } from "./Wordmark.tsx";

/** A whole screen for one message, such as "Loading", with any buttons under it. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>
          <Wordmark />
        </h1>
        <p role="status">{text}</p>
      </div>
      {children}
    </Screen>
  );
}
