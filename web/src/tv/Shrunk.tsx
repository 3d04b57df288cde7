import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Shrunk.css";

const SMALLEST = 0.3;

/** Draws its one child smaller until all of it fits, with no word cut or broken. */
export function Shrunk({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null), fitted = useRef<string | null>(null);
  useLayoutEffect(() => {
    const sheet = element.current!;
    if (sheet.textContent !== fitted.current) fit(sheet);
    fitted.current = sheet.textContent;
  });
  useLayoutEffect(() => {
    const refit = () => fit(element.current!);
    document.fonts.addEventListener("loadingdone", refit);
    return () => document.fonts.removeEventListener("loadingdone", refit);
  }, []);
  return (
    <div class="shrunk">
      <div ref={element}>{children}</div>
    </div>
  );
}

function fit(sheet: HTMLElement) {
  const child = sheet.firstElementChild as HTMLElement | null;
  const texts = [...sheet.querySelectorAll("h1, p, li, bdi, .tv-middle")];
  // Unlike the sheet's own scroll size, these take no notice of a running animation.
  const overflows = () =>
    child && child.offsetHeight > sheet.clientHeight ||
    texts.some((text) => text.scrollWidth > text.clientWidth + 1);
  let scale = 1;
  do sheet.style.setProperty("--scale", String(scale)); while (
    overflows() && (scale *= 0.93) > SMALLEST
  );
}
