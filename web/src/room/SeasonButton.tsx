import { createContext, type FunctionComponent } from "preact";
import { t } from "../messages/index.ts";
import { SheetButton } from "../ui/SheetButton.tsx";
import { useRoom } from "./context.ts";

/** The shell supplies the table: it needs every game, and the games show this button. */
export const SeasonTable = createContext<FunctionComponent>(() => null);

export function SeasonButton() {
  const { room } = useRoom();
  if (!room.hasSeason || !room.hasHadGames) return null;
  return (
    <SheetButton icon="history" title={t.season.title} label={t.season.title}>
      <SeasonTable.Consumer>{(Season) => <Season />}</SeasonTable.Consumer>
    </SheetButton>
  );
}
