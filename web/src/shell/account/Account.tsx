import { useSignal } from "@preact/signals";
import { account } from "../../live/identity.ts";
import { explain, t } from "../../messages/index.ts";
import type { Problem } from "../../protocol.gen.ts";
import { goBack, replaceWith } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Segments, TextField } from "../../ui/fields.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useForm } from "../../ui/useForm.ts";
import { Subpage } from "../home/Subpage.tsx";
import { lastName } from "../memory.ts";
import * as requests from "./requests.ts";

export function Account() {
  const name = account.value;
  return (
    <Subpage title={name ? t.account.title : t.account.signIn}>
      {name ? <SignedIn name={name} /> : <SignIn />}
    </Subpage>
  );
}

function SignIn() {
  const text = t.account;
  const isNew = useSignal(false);
  const name = useSignal(lastName.get() ?? "");
  const form = useForm("", async (password) => {
    const enter = isNew.value ? requests.signUp : requests.signIn;
    const problem = await enter({ name: name.value, password });
    if (problem) return problem;
    toast(text.signedInAs(account.value ?? ""));
    goBack();
  });
  const { value, error } = form.field;
  return (
    <>
      <p>{text.why}</p>
      <Segments
        label={text.title}
        value={isNew.value}
        options={[false, true]}
        describe={(option) => option ? text.isNew : text.hasOne}
        onChange={(option) => isNew.value = option}
      />
      <form class="stack" onSubmit={form.onSubmit}>
        <TextField kind="username" label={text.name} value={name} />
        <TextField
          kind={isNew.value ? "new-password" : "password"}
          label={text.password}
          hint={isNew.value ? text.passwordHint : undefined}
          value={value}
        />
        {error && <p class="field-error" role="alert">{error}</p>}
        <Button look="primary" type="submit">{isNew.value ? text.create : text.signIn}</Button>
      </form>
      <p class="note">{text.forgotten}</p>
      {location.protocol !== "https:" && <p class="note">{text.notEncrypted}</p>}
    </>
  );
}

/** After a request that signs this browser out. */
function leave(problem: Problem | undefined, news: string) {
  toast(problem ? explain(problem) : news);
  if (!problem) replaceWith("/");
}

function SignedIn({ name }: { name: string }) {
  const text = t.account;
  return (
    <>
      <p class="panel">{text.signedInAs(name)}</p>
      <Button onClick={async () => leave(await requests.signOut(), text.signedOut)}>
        {text.signOut}
      </Button>
      <ConfirmButton
        label={text.signOutEverywhere}
        warning={text.signOutWarning}
        onConfirm={async () => leave(await requests.signOutEverywhere(), text.signedOut)}
      />
      <SheetButton title={text.changePassword} label={text.changePassword}>
        {(close) => <ChangePassword onDone={close} />}
      </SheetButton>
      <SheetButton title={text.delete} label={text.delete}>
        <DeleteAccount />
      </SheetButton>
    </>
  );
}

function ChangePassword({ onDone }: { onDone: () => void }) {
  const text = t.account;
  const next = useSignal("");
  const form = useForm("", async (password) => {
    const problem = await requests.changePassword({ password, newPassword: next.value });
    if (problem) return problem;
    onDone();
    toast(text.passwordChanged);
  });
  const { value, error } = form.field;
  return (
    <form class="stack" onSubmit={form.onSubmit}>
      <TextField kind="password" label={text.oldPassword} value={value} />
      <TextField
        kind="new-password"
        label={text.newPassword}
        hint={text.passwordHint}
        value={next}
      />
      {error && <p class="field-error" role="alert">{error}</p>}
      <Button look="primary" type="submit">{text.savePassword}</Button>
    </form>
  );
}

function DeleteAccount() {
  const text = t.account;
  const form = useForm("", async (password) => {
    const problem = await requests.deleteAccount({ password });
    if (problem) return problem;
    leave(undefined, text.deleted);
  });
  return (
    <form class="stack" onSubmit={form.onSubmit}>
      <p class="panel caution">{text.deleteWarning}</p>
      <TextField kind="password" label={text.password} {...form.field} />
      <Button look="primary" type="submit">{text.deleteForGood}</Button>
    </form>
  );
}
