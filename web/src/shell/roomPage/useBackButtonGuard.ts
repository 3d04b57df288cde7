import { useEffect } from "preact/hooks";
import { lastOf } from "../../lists.ts";
import { t } from "../../messages/index.ts";
import { toast } from "../../ui/Toast.tsx";

const SPARE = "spare";

/** Adds an extra history entry, so that going back by accident does not leave the room. */
export function useBackButtonGuard() {
  useEffect(() => {
    const room = location.pathname;
    const addSpare = () => history.state === SPARE || history.pushState(SPARE, "", room);
    function stay() {
      if (location.pathname !== room) return;
      addSpare();
      const sheet = lastOf([...document.querySelectorAll("dialog")]);
      if (sheet) sheet.close();
      else toast(t.room.stillInRoom);
    }
    addSpare();
    addEventListener("popstate", stay);
    return () => removeEventListener("popstate", stay);
  }, []);
}
