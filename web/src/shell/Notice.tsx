import type { ComponentChildren } from "preact";
import { Bunting } from "../ui/Bunting.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";

/** A screen with one thing to say, and perhaps a button. */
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
