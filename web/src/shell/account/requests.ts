import { call, sending, withToken } from "../../live/call.ts";
import { become, forgetToken, knownToken } from "../../live/identity.ts";
import type {
  Identity,
  NameAndPassword,
  PasswordChange,
  PasswordCheck,
} from "../../protocol.gen.ts";

/** Gives the refusal, or else makes this browser whoever the server says that it now is. */
async function change(method: string, path: string, body?: object) {
  const known = await knownToken();
  if (known.problem) return known.problem;
  const { body: identity, problem } = await call<Identity>(
    path,
    withToken(known.body, sending(method, body)),
  );
  if (identity) become(identity);
  if (problem?.code === "unauthorized") forgetToken(known.body);
  return problem;
}

/** Signs in, and brings along what this browser has as a guest. */
async function enter(path: string, body: NameAndPassword) {
  const send = (token: string | null) =>
    call<Identity>(path, withToken(token, sending("POST", body)));
  const known = await knownToken();
  if (known.problem) return known.problem;
  const { body: identity, problem } = await send(known.body);
  if (problem) return problem;
  const before = become(identity);
  if (before.account || !before.token || before.token === known.body) return;
  // Another tab found the guest gone before this answer came, and went on as a new guest.
  const again = await send(before.token);
  become(again.body ?? before);
  return again.problem;
}

export const signUp = (body: NameAndPassword) => enter("/account", body);
export const signIn = (body: NameAndPassword) => enter("/account/tokens", body);
export const signOut = () => change("DELETE", "/identity");
export const signOutEverywhere = () => change("DELETE", "/account/tokens");
export const changePassword = (body: PasswordChange) => change("PUT", "/account/password", body);
export const deleteAccount = (body: PasswordCheck) => change("POST", "/account/deletion", body);
