import { useState } from "preact/hooks";
import { account } from "../../live/identity.ts";
import { t } from "../../messages/index.ts";
import { Pending } from "../../ui/Pending.tsx";
import { useReply } from "../../ui/useReply.ts";
import { Subpage } from "../home/Subpage.tsx";
import { Items } from "./Items.tsx";
import { fetchLibrary } from "./requests.ts";

export function useLibrary() {
  const [version, setVersion] = useState(0);
  const reply = useReply(fetchLibrary, [version]);
  return {
    library: reply?.body,
    problem: reply?.problem,
    refresh: () => setVersion((old) => old + 1),
  };
}

export function LibraryPage() {
  const { library, problem, refresh } = useLibrary();
  return (
    <Subpage title={t.library.title}>
      <p>{t.library.intro}</p>
      {library ? <Items library={library} onChange={refresh} /> : <Pending problem={problem} />}
      {!account.value && <p class="note centred">{t.library.guestHint}</p>}
    </Subpage>
  );
}
