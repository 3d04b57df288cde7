import { signal } from "@preact/signals";
import { t } from "../messages/index.ts";
import type { Guest, Identity } from "../protocol.gen.ts";
import { remembered } from "../storage.ts";
import { toast } from "../ui/Toast.tsx";
import { call, type Reply, withToken } from "./call.ts";
import { randomToken } from "./randomToken.ts";

const savedToken = remembered("token");
const savedAccount = remembered("account");
const savedBrowser = remembered("browser");

/** The name of the account that this browser is signed in to. */
export const account = signal(savedAccount.get());

let recalling: Promise<Reply<string | null>> | null = null;
let admission: Promise<Reply<string>> | null = null;

/** It outlasts signing in and out, so that somebody who is kept out of a room stays out. */
export function browserName() {
  const name = savedBrowser.get() ?? randomToken();
  savedBrowser.set(name);
  return name;
}

/** Gives who this browser was until now. */
export function become(identity: Identity): Identity {
  const before = { token: savedToken.get(), account: savedAccount.get() };
  savedToken.set(identity.token);
  savedAccount.set(account.value = identity.account);
  return before;
}

/** For a token that the server has refused. Another tab may have replaced it already. */
export function forgetToken(token: string | null) {
  if (savedToken.get() !== token) return;
  if (account.value) toast(t.account.signedOut);
  become({ token: null, account: null });
}

/** Keeps a copy of the token in a cookie, or brings it back from there. */
export function recall() {
  const sent = savedToken.get();
  return recalling ??= call<Identity>("/identity", withToken(sent, { method: "PUT" }))
    .then(({ body, problem }): Reply<string | null> => {
      if (problem) return { problem };
      if (body.token && savedToken.get() === sent) become(body);
      if (!body.token) forgetToken(sent);
      return { body: savedToken.get() };
    })
    .finally(() => recalling = null);
}

/** The token of a browser that the server knows, or else null. */
export function knownToken(): Promise<Reply<string | null>> {
  const saved = savedToken.get();
  return saved ? Promise.resolve({ body: saved }) : recall();
}

/** This browser's token. One that has none becomes a guest. */
export async function ownToken(): Promise<Reply<string>> {
  const { body: known, problem } = await knownToken();
  if (problem) return { problem };
  return known ? { body: known } : admission ??= admitGuest().finally(() => admission = null);
}

async function admitGuest(): Promise<Reply<string>> {
  const { body, problem } = await call<Guest>("/guests", { method: "POST" });
  if (problem) return { problem };
  // Another tab may have been quicker.
  const token = savedToken.get() ?? body.token;
  savedToken.set(token);
  recall();
  return { body: token };
}

/** A token that the server no longer knows is replaced once. */
export async function callAsMe<Body>(path: string, request: RequestInit = {}) {
  async function attempt(): Promise<Reply<Body>> {
    const { body: token, problem } = await ownToken();
    if (problem) return { problem };
    const reply = await call<Body>(path, withToken(token, request));
    if (reply.problem?.code === "unauthorized") forgetToken(token);
    return reply;
  }
  const reply = await attempt();
  return reply.problem?.code === "unauthorized" ? attempt() : reply;
}

/** A list of this person's. For a stranger it is empty, and no guest is made. */
export async function listOfMine<Item>(path: string): Promise<Reply<Item[]>> {
  const { body: token, problem } = await knownToken();
  if (problem) return { problem };
  return token ? callAsMe(path) : { body: [] };
}
