import { Landscape } from "../../../ui/Landscape.tsx";
import { useIsWide } from "../../../ui/useIsWide.ts";
import { Scene, type SceneProps } from "../../parts/Scene.tsx";
import "./Village.css";

/** Every Werewolf screen has this layout, so that a glance at a neighbour's phone tells little. */
export function VillageScene({ children, ...scene }: SceneProps) {
  const showsTheGreen = useIsWide() || scene.green;
  return <Scene {...scene}>{children}{!showsTheGreen && <Landscape />}</Scene>;
}
