import type { Guest, Invitation, NewRoom, Problem, RoomMade } from "../protocol.gen.ts";
import { remembered } from "../storage.ts";

const TIMEOUT_MS = 10_000;

export type Reply<Body> = { body: Body; problem?: never } | { body?: never; problem: Problem };

export const savedToken = remembered("token");

/** This browser's identity. It is made on first use, and holds its seats from then on. */
export async function guestToken(): Promise<Reply<string>> {
  const saved = savedToken.get();
  if (saved) return { body: saved };
  const { body, problem } = await call<Guest>("/guests", { method: "POST" });
  if (problem) return { problem };
  savedToken.set(body.token);
  return { body: body.token };
}

export async function createRoom(room: NewRoom): Promise<Reply<RoomMade>> {
  const reply = await postRoom(room);
  if (reply.problem?.code !== "unauthorized") return reply;
  savedToken.set(null);
  return postRoom(room);
}

export function fetchInvitation(code: string) {
  return call<Invitation>(`/rooms/${encodeURIComponent(code)}`);
}

async function postRoom(room: NewRoom): Promise<Reply<RoomMade>> {
  const { body: token, problem } = await guestToken();
  return problem ? { problem } : call("/rooms", {
    method: "POST",
    headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(room),
  });
}

async function call<Body>(path: string, request: RequestInit = {}): Promise<Reply<Body>> {
  const patience = new AbortController();
  const giveUp = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`/api/live${path}`, { ...request, signal: patience.signal });
    const json = await response.json();
    return response.ok ? { body: json } : { problem: json };
  } catch {
    return { problem: { code: "unreachable", details: {} } };
  } finally {
    clearTimeout(giveUp);
  }
}
