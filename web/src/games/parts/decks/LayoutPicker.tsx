import { upTo } from "../../../lists.ts";
import type { DeckLayout } from "../../../protocol.gen.ts";
import { Segments, Select, Switch } from "../../../ui/fields.tsx";
import { t } from "./messages/index.ts";

const USES = ["secret", "forbidden", "category", "ignored"] as const;

type Use = typeof USES[number];

const ABOUT_CATEGORIES = ["deck-unclear-categories", "deck-word-groups"];

interface LayoutPickerProps {
  /** The code of the open question, if there is one. */
  doubt?: string;
  /** The first rows, cut into columns. */
  sample: string[][];
  layout: DeckLayout;
  onChange: (layout: DeckLayout) => void;
}

/** The host says what each column holds, and whether the first row is a heading. */
export function LayoutPicker({ doubt, sample, layout, onChange }: LayoutPickerProps) {
  const text = t.decks.layout;
  const { secret, category, hasHeading, splitsHyphens, splitsLines, byCategory } = layout;
  const forbidden = layout.forbidden ?? [];
  const isAboutLines = splitsLines !== null || doubt === "deck-unclear-lines" ||
    doubt === "deck-word-groups";
  const isCut = doubt !== "deck-unclear-lines";
  const isOpen = ABOUT_CATEGORIES.includes(doubt ?? "") && byCategory === null;
  const hasColumns = isCut && !isOpen && byCategory !== "rows" && byCategory !== "columns";
  // Another way to cut the file gives other columns, which the server then proposes afresh.
  const afresh = { ...layout, secret: null, forbidden: null, category: null, splitsHyphens: null };
  const cellsIn = (column: number) => sample.map((row) => row[column - 1]).filter(Boolean);
  const columns = upTo(Math.max(0, ...sample.map((row) => row.length)));

  const useOf = (column: number): Use =>
    column === secret
      ? "secret"
      : forbidden.includes(column)
      ? "forbidden"
      : column === category
      ? "category"
      : "ignored";

  function use(column: number, as: Use) {
    const others = forbidden.filter((other) => other !== column);
    onChange({
      ...layout,
      secret: as === "secret" ? column : secret,
      forbidden: as === "forbidden" ? [...others, column].sort((a, b) => a - b) : others,
      category: as === "category" ? column : column === category ? 0 : category ?? 0,
    });
  }

  return (
    <section class="panel stack deck-layout">
      {isAboutLines && (
        <>
          <strong>{text.lines.label}</strong>
          <Segments
            label={text.lines.label}
            value={splitsLines}
            options={[false, true]}
            describe={(splits) => splits ? text.lines.split : text.lines.whole}
            onChange={(splitsLines) => onChange({ ...afresh, byCategory: null, splitsLines })}
          />
        </>
      )}
      {isCut && (
        <Select
          label={text.byCategory.label}
          value={byCategory}
          options={[...byCategory ? [] : [null], "no", "rows", "columns"] as const}
          describe={(way) => way ? text.byCategory[way] : text.unpicked}
          onChange={(byCategory) => onChange({ ...afresh, byCategory })}
        />
      )}
      {isCut && !isOpen && byCategory !== "columns" && (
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
      {hasColumns && secret === null && <p>{text.pickTheSecret}</p>}
      {columns.filter((column) => hasColumns && cellsIn(column).length > 0).map((column) => (
        <div key={column}>
          <Select
            label={text.column(column)}
            value={useOf(column)}
            options={USES}
            describe={(each) =>
              text.uses[each]}
            // Some column must hold the secret, so this one changes by picking another.
            disabled={column === secret}
            onChange={(as) => use(column, as)}
          />
          <p class="note" dir="auto">{cellsIn(column).slice(0, 3).join(" · ")}</p>
        </div>
      ))}
    </section>
  );
}
