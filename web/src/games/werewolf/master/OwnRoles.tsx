import { useSignal } from "@preact/signals";
import type { OwnRole } from "../../../protocol.gen.ts";
import { useGame } from "../../../room/useGame.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segments, Select, TextField } from "../../../ui/fields.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t, wordsFor } from "../messages/index.ts";
import "./OwnRoles.css";

const MOST_ROLES = 8;
const LONGEST_NAME = 24;
const LONGEST_TEXT = 240;
const COUNTS = [0, 1, 2, 3, 4, 5];

const BLANK: OwnRole = {
  name: "",
  side: "villagers",
  text: "",
  picture: "villager",
  wakes: "every-night",
  place: "after-wolves",
  line: "",
  count: 1,
};

/** The roles that the master has made up, in the lobby. */
export function OwnRoles() {
  const { settings, change } = useGame<"game-master">();
  const editing = useSignal<number | null>(null);
  const { ownRoles } = settings, text = t.master.own;

  function replace(at: number, ...roles: OwnRole[]) {
    change(({ ownRoles }) => ({
      ownRoles: [...ownRoles.slice(0, at), ...roles, ...ownRoles.slice(at + 1)],
    }));
    editing.value = null;
  }

  const at = editing.value;
  return (
    <>
      {ownRoles.map(({ name }, index) => (
        <Button key={index} onClick={() => editing.value = index}>{text.edit(name)}</Button>
      ))}
      {ownRoles.length < MOST_ROLES && (
        <Button
          icon="sliders"
          onClick={() => editing.value = ownRoles.length}
        >
          {text.add}
        </Button>
      )}
      {at !== null && (
        <Sheet
          title={text.add}
          ignoresOutsideTaps
          onClose={() => editing.value = null}
        >
          <Editor
            role={ownRoles[at] ?? BLANK}
            takenNames={ownRoles.filter((_, index) => index !== at).map(({ name }) => name)}
            onSave={(role) => replace(at, role)}
          />
          {ownRoles[at] && <Button look="quiet" onClick={() => replace(at)}>{text.remove}</Button>}
        </Sheet>
      )}
    </>
  );
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;

interface EditorProps {
  role: OwnRole;
  takenNames: string[];
  onSave: (role: OwnRole) => void;
}

function Editor({ role, takenNames, onSave }: EditorProps) {
  const name = useSignal(role.name), power = useSignal(role.text), line = useSignal(role.line);
  const choices = useSignal(role);
  const { side, picture, wakes, place, count } = choices.value;
  const set = (changes: Partial<OwnRole>) => choices.value = { ...choices.value, ...changes };
  const pictures = useRuleBook()?.roles.map((facts) => facts.role) ?? [];
  const text = t.master.own, typed = name.value.trim();
  const isTaken = [
    ...takenNames,
    wordsFor("mark:sheriff"),
    ...pictures.flatMap((role) => [role, t.roles[role].name, t.roles[role].identity]),
  ].some((
    taken,
  ) => lettersOf(taken) === lettersOf(typed));

  function save(event: Event) {
    event.preventDefault();
    if (!typed || isTaken) return;
    onSave({ ...choices.value, name: typed, text: power.value.trim(), line: line.value.trim() });
  }

  return (
    <form class="stack" onSubmit={save}>
      <p class="note">{text.hint}</p>
      <TextField
        kind="title"
        label={text.name}
        value={name}
        maxLength={LONGEST_NAME}
        error={isTaken ? t.refusals["own-roles-share-a-name"] : undefined}
      />
      <Segments
        label={t.master.correct.side}
        value={side}
        options={["villagers", "werewolves"] as const}
        describe={(option) => t.werewolf.sides[option]}
        onChange={(side) => set({ side })}
      />
      <TextField kind="title" label={text.text} value={power} maxLength={LONGEST_TEXT} />
      <div class="own-pictures" role="group" aria-label={text.picture}>
        {pictures.map((each) => (
          <button
            key={each}
            type="button"
            aria-label={t.roles[each].name}
            aria-pressed={each === picture}
            onClick={() => set({ picture: each })}
          >
            <Portrait of={each} size="medium" />
          </button>
        ))}
      </div>
      <Select
        label={text.wakes}
        value={wakes}
        options={["every-night", "first-night", "never"] as const}
        describe={(option) => text.nights[option]}
        onChange={(wakes) => set({ wakes })}
      />
      {wakes !== "never" && (
        <>
          <Select
            label={text.place}
            value={place}
            options={["first", "after-wolves", "last"] as const}
            describe={(option) => text.places[option]}
            onChange={(place) => set({ place })}
          />
          <TextField kind="title" label={text.line} value={line} maxLength={LONGEST_TEXT} />
        </>
      )}
      <Select
        label={text.count}
        value={count}
        options={COUNTS}
        describe={String}
        onChange={(count) => set({ count })}
      />
      <Button look="primary" type="submit" disabled={!typed || isTaken}>{text.save}</Button>
    </form>
  );
}
