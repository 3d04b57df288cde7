import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import type { DeckReport } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { t } from "./messages/index.ts";

const LINES_A_PAGE = 20;

/** All of a file that is in no card: first what is wrong, and then what is only not needed. */
export function LeftOut({ report: { badLines, repeats, unused } }: { report: DeckReport }) {
  const text = t.decks, faults = badLines.length + repeats.length;
  const reasons = new Map(unused.map(({ problem }) => [problem.code, problem]));
  const onSheet = (sheet: string) => sheet && `${text.onSheet(sheet)} · `;
  return (
    <>
      {faults > 0 && <h3>{text.leftOut(faults)}</h3>}
      <Lines of={badLines} class="deck-fault">
        {({ sheet, problem }) => onSheet(sheet) + explain(problem)}
      </Lines>
      <Lines of={repeats} class="deck-unused">
        {({ sheet, line, secret, firstLine }) =>
          onSheet(sheet) + text.repeat(line, secret, firstLine)}
      </Lines>
      {reasons.size > 0 && (
        <div>
          {[...reasons].map(([code, problem]) => (
            <Disclosure key={code} title={text.notUsed(explain(problem))}>
              <Lines
                of={unused.filter((it) =>
                  it.problem.code === code
                )}
                class="deck-unused"
              >
                {({ sheet, line }) => text.place(sheet, line)}
              </Lines>
            </Disclosure>
          ))}
        </div>
      )}
    </>
  );
}

interface LinesProps<Line> {
  of: Line[];
  class: string;
  children: (line: Line) => ComponentChildren;
}

function Lines<Line extends { text: string }>({ of, class: look, children }: LinesProps<Line>) {
  const shown = useSignal(LINES_A_PAGE);
  if (of.length === 0) return null;
  return (
    <>
      <ul class="list deck-left-out">
        {of.slice(0, shown.value).map((line, at) => (
          <li key={at} class={look}>
            {children(line)}
            <samp dir="auto">{line.text}</samp>
          </li>
        ))}
      </ul>
      {shown.value < of.length && (
        <Button onClick={() => shown.value *= 5}>{t.decks.moreLines}</Button>
      )}
    </>
  );
}
