import type { FunctionComponent } from "preact";
import { lastOf } from "../../../../lists.ts";
import type { MastersCall, Offer } from "../../../../protocol.gen.ts";
import { timeOf } from "../../knowledge/entries.ts";
import { isSecret } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { forShow, pictureOf, scriptOf, wordsOfCall } from "./calls.ts";
import { Desk } from "./Desk.tsx";
import { CardForm, NothingForm, PotionsForm, SideForm, TargetsForm } from "./forms.tsx";
import { Aside, Say } from "./Script.tsx";
import type { FormProps } from "./Turn.tsx";
import { useCue } from "./useCue.tsx";
import { useDraft } from "./useDraft.ts";
import { VoteForm } from "./VoteForm.tsx";

const FORMS: Record<Offer["form"], FunctionComponent<FormProps>> = {
  nothing: NothingForm,
  targets: TargetsForm,
  potions: PotionsForm,
  ballots: VoteForm,
  card: CardForm,
  side: SideForm,
};

/** The next play. First come any dummy calls, which hide that a role is dead or not in play. */
export function Step({ offer }: { offer: Offer }) {
  const { desk: { dummiesBefore }, square, plays, sources, onACall } = useConsole();
  const made = useDraft("dummies-called", 0);
  const last = lastOf(plays.map(({ outcome }) => outcome).filter(({ call }) => call));
  const isTonight = last && !last.dawned && last.turn === square!.turn && square!.phase === "night";
  const lastDummy = dummiesBefore[made.value - 1];
  const previous = lastDummy ? forShow(lastDummy) : isTonight ? last as MastersCall : null;

  const dummy = dummiesBefore[made.value];
  const following = dummiesBefore[made.value + 1];
  useCue(previous, dummy ? forShow(dummy) : isSecret(offer.call) ? offer : null);
  if (!dummy) {
    const Form = FORMS[offer.form];
    return <Form offer={offer} previous={previous} />;
  }
  return (
    <Desk
      when={timeOf(square!)}
      title={wordsFor(`call:${dummy}`).title}
      picture={pictureOf(dummy, sources)}
      next={wordsOfCall(following ? forShow(following) : offer).title}
      action={{ label: t.werewolf.news.next, run: () => made.value++ }}
    >
      <Say lines={scriptOf(forShow(dummy), previous, onACall)} />
      <Aside lines={[t.master.dummy]} />
    </Desk>
  );
}
