import { t } from "../messages/index.ts";
import { navigate } from "../route.ts";
import { Button } from "../ui/Button.tsx";
import { useInvitation } from "./useInvitation.ts";
import { welcomeKey } from "./welcomeKey.ts";

/** For a host who expects friends from far away. */
export function LocalLinkWarning() {
  if (!useInvitation()?.isLocal) return null;
  return (
    <div class="panel stack">
      <p role="alert">{t.welcome.localLink}</p>
      {welcomeKey.get() && (
        <Button onClick={() => navigate("/?welcome")}>{t.welcome.sharing.title}</Button>
      )}
    </div>
  );
}
