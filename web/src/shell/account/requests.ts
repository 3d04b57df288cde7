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

export const signUp = (body: NameAndPassword) => change("POST", "/account", body);
export const signIn = (body: NameAndPassword) => change("POST", "/account/tokens", body);
export const signOut = () => change("DELETE", "/identity");
export const signOutEverywhere = () => change("DELETE", "/account/tokens");
export const changePassword = (body: PasswordChange) => change("PUT", "/account/password", body);
export const deleteAccount = (body: PasswordCheck) => change("POST", "/account/deletion", body);
