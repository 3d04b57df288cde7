import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segments } from "../../../ui/fields.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { t } from "../messages/index.ts";
import { Cast } from "./Cast.tsx";
import { Groups } from "./Groups.tsx";
import { RolePicker } from "./RolePicker.tsx";
import { Surprise } from "./Surprise.tsx";
import { type CastSettings, useSetup } from "./useSetup.ts";
import "./casting.css";

type Offered = keyof typeof t.casting.castings;
export type CastChoice = Pick<CastSettings, "casting" | "cast" | "firstGroup">;

interface CastingProps {
  offered: Offered[];
  onChoose: (choice: CastChoice) => Promise<unknown>;
  /** Which side the cast favours, in a mode that can tell. */
  lean?: ComponentChildren;
}

/** The host's one choice of cast, and the cast that comes of it. */
export function Casting({ offered, onChoose, lean }: CastingProps) {
  const { room, isHost } = useRoom();
  const { settings, preview, ownRoles, isCast } = useSetup();
  const isPicking = useSignal(false), text = t.casting;
  const editable = isHost && room.tools.includes("configure");
  const shown = offered.find((casting) => casting === settings.casting) ?? "surprise";
  const isCustom = settings.casting === "custom";
  const spareRoles = preview?.spareCards.map((role) => t.roles[role].name) ?? [];

  async function choose(casting: CastSettings["casting"]) {
    // A first hand-picked cast starts from the one on show.
    const { villager: _, ...onShow } = preview?.cast ?? {};
    const isFirstPick = casting === "custom" && Object.keys(settings.cast).length === 0;
    const choice = { casting, firstGroup: null, cast: isFirstPick ? onShow : settings.cast };
    // The choice would overwrite any role that was picked while it was on its way.
    if (casting !== settings.casting) await onChoose(choice);
    isPicking.value = casting === "custom";
  }

  return (
    <>
      <h3>{t.werewolf.cast}</h3>
      {editable && (
        <Segments
          label={text.chooseCast}
          value={shown}
          options={offered}
          describe={(casting) => text.castings[casting].label}
          onChange={choose}
        />
      )}
      <p class="note centred">
        {editable || !settings.options.hideCast ? text.castings[shown].hint : text.castIsSecret}
      </p>
      {preview?.cast && <Cast cast={preview.cast} ownRoles={ownRoles} />}
      {editable && !preview?.cast && <p class="note centred">{text.drawnAtTheStart}</p>}
      <Surprise />
      {spareRoles.length > 0 && <p class="note centred">{text.spareCardsNeeded(spareRoles)}</p>}
      {[...new Set(preview?.problems.map(explain))].map((problem) => (
        <p key={problem} class="setup-problem">{problem}</p>
      ))}
      {editable && isCustom && (
        <Button onClick={() => isPicking.value = true}>{text.pickRoles}</Button>
      )}
      {editable && !isCustom && isCast("prejudiced-manipulator") && <Groups />}
      {isPicking.value
        ? (
          <Sheet title={text.pickRoles} onClose={() => isPicking.value = false}>
            <RolePicker>{lean}</RolePicker>
          </Sheet>
        )
        : lean}
    </>
  );
}
