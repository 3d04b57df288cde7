import { upTo } from "../../../lists.ts";
import type { DeckLayout } from "../../../protocol.gen.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../messages/index.ts";

const USES = ["secret", "forbidden", "ignored"] as const;

type Use = typeof USES[number];

interface LayoutPickerProps {
  /** The first rows, cut into columns. */
  sample: string[][];
  layout: DeckLayout;
  onChange: (layout: DeckLayout) => void;
}

/** The host says what each column holds, and whether the first row is a heading. */
export function LayoutPicker({ sample, layout, onChange }: LayoutPickerProps) {
  const text = t.decks.layout;
  const { secret, hasHeading, splitsHyphens } = layout, forbidden = layout.forbidden ?? [];
  const cellsIn = (column: number) => sample.map((row) => row[column - 1]).filter(Boolean);
  const columns = upTo(Math.max(0, ...sample.map((row) => row.length)));

  const useOf = (column: number): Use =>
    column === secret ? "secret" : forbidden.includes(column) ? "forbidden" : "ignored";

  function use(column: number, as: Use) {
    const others = forbidden.filter((other) => other !== column);
    onChange({
      ...layout,
      secret: as === "secret" ? column : secret,
      forbidden: as === "forbidden" ? [...others, column].sort((a, b) => a - b) : others,
    });
  }

  return (
    <section class="panel stack deck-layout">
      {sample.length > 0 && (
        <Switch
          label={text.heading}
          hint={sample[0]!.filter(Boolean).join(" · ")}
          value={Boolean(hasHeading)}
          onChange={(hasHeading) => onChange({ ...layout, hasHeading })}
        />
      )}
      {splitsHyphens !== null && (
        <Switch
          {...text.hyphens}
          value={splitsHyphens}
          onChange={(splitsHyphens) => onChange({ ...layout, splitsHyphens })}
        />
      )}
      {columns.filter((column) => cellsIn(column).length > 0).map((column) => (
        <div key={column}>
          <Select
            label={text.column(column)}
            value={useOf(column)}
            options={USES}
            describe={(each) => text.uses[each]}
            // Some column must hold the secret, so this one changes by picking another.
            disabled={column === secret}
            onChange={(as) => use(column, as)}
          />
          <p class="note one-line" dir="auto">{cellsIn(column).join(" · ")}</p>
        </div>
      ))}
    </section>
  );
}
