import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fitted.css";

const SMALLEST_PX = 3;

const onShow = new Set<HTMLElement>();
const resizes = new ResizeObserver((entries) =>
  // Fitting can change the parent's size again, which an observer may not do.
  requestAnimationFrame(() => {
    const parents = entries.map(({ target }) => target);
    for (const text of onShow) if (parents.includes(text.parentElement!)) fit(text);
  })
);
document.fonts.addEventListener("loadingdone", () => onShow.forEach(fit));

interface FittedProps {
  class?: string;
  children: ComponentChildren;
}

/** Text that is set smaller until it fits its box, so that no word is ever cut or broken. */
export function Fitted({ class: extra = "", children }: FittedProps) {
  const element = useRef<HTMLElement>(null), fitted = useRef<string | null>(null);
  useLayoutEffect(() => {
    const text = element.current!;
    if (text.textContent !== fitted.current) fit(text);
    fitted.current = text.textContent;
  });
  useLayoutEffect(() => {
    const text = element.current!, parent = text.parentElement!;
    onShow.add(text);
    resizes.observe(parent);
    return () => {
      onShow.delete(text);
      resizes.unobserve(parent);
    };
  }, []);
  return <bdi ref={element} class={`fitted ${extra}`}>{children}</bdi>;
}

function fit(text: HTMLElement) {
  text.style.fontSize = "";
  let size = parseFloat(getComputedStyle(text).fontSize);
  // Tall letters reach a little beyond a tight line.
  if (getComputedStyle(text).textOverflow === "ellipsis") return;
  const overflows = () =>
    text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + size / 4;
  while (overflows() && size > SMALLEST_PX) text.style.fontSize = `${size *= 0.94}px`;
}
