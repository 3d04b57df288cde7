import { useRoom } from "../../../../../room/context.ts";
import { CastPreview } from "../../setup/Preview.tsx";
import { Lean } from "./Lean.tsx";
import { Place } from "./Settings.tsx";

export function UnmoderatedPreview() {
  const { isHost } = useRoom();
  return (
    <>
      <Place editable={isHost} />
      <CastPreview lean={<Lean />} />
    </>
  );
}
