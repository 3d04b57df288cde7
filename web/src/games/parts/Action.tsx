import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "./messages/index.ts";

/** Something that a player can do. Without `run` they cannot yet, and the label says why. */
export interface Action {
  label: string;
  run?: () => void;
}

interface ActionButtonProps {
  action: Action;
  look?: "primary" | "plain";
}

export function ActionButton({ action: { label, run }, look = "primary" }: ActionButtonProps) {
  const { online } = useRoom();
  return <Button look={look} disabled={!run || !online} onClick={run}>{label}</Button>;
}

/** The action for the selected player. Until there is one, it asks for a player. */
export function confirming(selected: number | undefined, action: (target: number) => Action) {
  return selected === undefined ? { label: t.parts.pick } : action(selected);
}
