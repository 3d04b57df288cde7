import { useLayoutEffect, useRef } from "preact/hooks";
import type { WordCard } from "../../protocol.gen.ts";
import { t } from "./messages/index.ts";
import "./LiveCard.css";

const FITS = ["roomy", "snug", "tight", "tiny", "last-resort"];
const SMALLEST = 0.15;

/** The card in play, in the largest type at which all of it is in sight. */
export function LiveCard({ card: { secret, disallowed } }: { card: WordCard }) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = card.current!;
    const fit = () => element.querySelectorAll<HTMLElement>("h2, ul").forEach(shrinkToFit);
    fit();
    const resizes = new ResizeObserver(fit);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [secret]);

  return (
    <section ref={card} class="live-card" aria-label={t.taboo.card.label}>
      <h2 dir="auto">{secret}</h2>
      {disallowed.length > 0 && <p class="eyebrow">{t.taboo.card.forbidden}</p>}
      <ul>{disallowed.map((word, index) => <li key={index} dir="auto">{word}</li>)}</ul>
    </section>
  );
}

function shrinkToFit(part: HTMLElement) {
  const fits = () => part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight;
  part.style.removeProperty("--scale");
  for (const fit of FITS) {
    part.dataset.fit = fit;
    if (fits()) return;
  }
  for (let scale = 0.47; !fits() && scale > SMALLEST; scale *= 0.94) {
    part.style.setProperty("--scale", String(scale));
  }
}
