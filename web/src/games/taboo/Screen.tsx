import { UsualGreen } from "../../ui/Screen.tsx";
import { Ending } from "./Ending.tsx";
import { Gathering } from "./Gathering.tsx";
import { Giver } from "./Giver.tsx";
import { Guesser, Onlooker } from "./Guesser.tsx";
import { Offer } from "./Offer.tsx";
import { Paused } from "./Paused.tsx";
import { Review } from "./Review.tsx";
import { Rival } from "./Rival.tsx";
import { Rosters } from "./Rosters.tsx";
import { useTaboo } from "./useTaboo.ts";
import { useTeamToasts } from "./useTeamNews.ts";
import "./taboo.css";

export function Screen() {
  useTeamToasts();
  return (
    <UsualGreen.Provider value={<Rosters />}>
      <Step />
    </UsualGreen.Provider>
  );
}

function Step() {
  const { view } = useTaboo();
  if (view.pause) return <Paused pause={view.pause} />;
  switch (view.stage) {
    case "gathering":
      return <Gathering />;
    case "offered":
      return <Offer />;
    case "playing":
      return <Turn />;
    case "review":
      return <Review />;
    case "over":
      return <Ending />;
  }
}

function Turn() {
  const { view, me, you } = useTaboo();
  if (me?.card) return me.part === "giver" ? <Giver card={me.card} /> : <Rival card={me.card} />;
  return me?.part === "guesser" && you !== view.giver ? <Guesser /> : <Onlooker />;
}
