import { Picture } from "../../ui/Picture.tsx";
import { ART, type Subject } from "./art/index.ts";
import "./Portrait.css";

export function Portrait({ of, size }: { of: Subject; size: "small" | "medium" | "large" }) {
  return <Picture class={`portrait portrait-${size}`} shapes={ART[of]} />;
}
