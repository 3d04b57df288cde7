import type { Problem } from "../protocol.gen.ts";

const TIMEOUT_MS = 10_000;
const FILE_TIMEOUT_MS = 60_000;

export type Reply<Body> = { body: Body; problem?: never } | { body?: never; problem: Problem };

export function withToken(token: string | null, request: RequestInit): RequestInit {
  const headers = {
    ...token && { "Authorization": `Bearer ${token}` },
    "Content-Type": "application/json",
    ...request.headers,
  };
  return { ...request, headers };
}

export const sending = (method: string, body?: object) => ({ method, body: JSON.stringify(body) });

export async function call<Body>(path: string, request: RequestInit = {}): Promise<Reply<Body>> {
  const timeout = new AbortController();
  const patience = /\/(uploads|library|account)/.test(path) ? FILE_TIMEOUT_MS : TIMEOUT_MS;
  const giveUp = setTimeout(() => timeout.abort(), patience);
  try {
    const response = await fetch(`/api/live${path}`, { ...request, signal: timeout.signal });
    const json = await response.json();
    return response.ok ? { body: json } : { problem: json };
  } catch {
    return { problem: { code: "unreachable", details: {} } };
  } finally {
    clearTimeout(giveUp);
  }
}
