import { useLayoutEffect, useRef } from "preact/hooks";
import "./FittedName.css";

/** A word of up to this many letters shrinks as far as it must. A longer one may break. */
const NEVER_BROKEN = 12;
const SMALLEST_PX = { short: 6, long: 11 };

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) fit(target as HTMLElement);
});

/** A name that fills the width it is given, and is set smaller if a word of it is too wide. */
export function FittedName({ name, class: extra = "" }: { name: string; class?: string }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const target = element.current!;
    fit(target);
    resizes.observe(target);
    return () => resizes.unobserve(target);
  }, [name]);
  return <bdi ref={element} class={`fitted-name ${extra}`}>{name}</bdi>;
}

function fit(name: HTMLElement) {
  const isTooWide = () => name.scrollWidth > name.clientWidth;
  name.style.fontSize = name.style.overflowWrap = "";
  if (!isTooWide()) return;

  const hasLongWord = name.textContent!.split(/\s/).some((word) => [...word].length > NEVER_BROKEN);
  const smallest = hasLongWord ? SMALLEST_PX.long : SMALLEST_PX.short;
  let size = parseFloat(getComputedStyle(name).fontSize);
  while (isTooWide() && size > smallest) {
    size = Math.max(smallest, Math.min(size - 0.25, size * name.clientWidth / name.scrollWidth));
    name.style.fontSize = `${size}px`;
  }
  if (isTooWide()) name.style.overflowWrap = "anywhere";
}
