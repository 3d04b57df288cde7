import { fetchInvitation } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import { roomPath } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useForm } from "../../ui/useForm.ts";

interface CodeFormProps {
  action: string;
  look?: "primary" | "plain";
  /** The fragment is that of a pasted link that moves a seat, or else empty. */
  onFound: (path: string, fragment: string) => void;
}

/** Asks for a room's code, and takes a room's whole link too. */
export function CodeForm({ action, look = "primary", onFound }: CodeFormProps) {
  const form = useForm("", async (typed) => {
    const inLink = typed.match(/\/r\/([^/?#\s]+)/i)?.[1]?.replace(/%3A/i, ":");
    const code = (inLink ?? typed).replace(/[^a-z0-9:]/gi, "");
    if (!code) return { code: "code-blank", details: {} };
    const { body, problem } = await fetchInvitation(code);
    if (body) onFound(roomPath(body.code), typed.match(/#seat=\w+/)?.[0] ?? "");
    return problem;
  });
  return (
    <form class="stack" onSubmit={form.onSubmit}>
      <TextField kind="code" label={t.home.code} hint={t.home.codeHint} {...form.field} />
      <Button look={look} type="submit">{action}</Button>
    </form>
  );
}
