import type {
  Guest,
  Invitation,
  NewRoom,
  OpenTable,
  PastGame,
  Problem,
  RoomMade,
  Welcome,
} from "../protocol.gen.ts";
import { remembered } from "../storage.ts";

const TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 60_000;

export type Reply<Body> = { body: Body; problem?: never } | { body?: never; problem: Problem };

export const savedToken = remembered("token");

let admission: Promise<Reply<string>> | null = null;

/** This browser's identity. It is made on first use, and holds its seats from then on. */
export function guestToken(): Promise<Reply<string>> {
  const saved = savedToken.get();
  if (saved) return Promise.resolve({ body: saved });
  return admission ??= admitGuest().finally(() => admission = null);
}

async function admitGuest(): Promise<Reply<string>> {
  const { body, problem } = await call<Guest>("/guests", { method: "POST" });
  if (problem) return { problem };
  // Another tab may have been quicker.
  const token = savedToken.get() ?? body.token;
  savedToken.set(token);
  return { body: token };
}

export function createRoom(room: NewRoom) {
  return callAsGuest<RoomMade>("/rooms", { method: "POST", body: JSON.stringify(room) });
}

export function fetchInvitation(code: string) {
  return call<Invitation>(`/rooms/${encodeURIComponent(code)}`);
}

export function fetchOpenTables() {
  return call<OpenTable[]>("/rooms");
}

/** Has the room's game parse a file, such as a deck. With a name, the room also keeps it. */
export function upload<Contents>(code: string, bytes: ArrayBuffer, choices: object, name?: string) {
  const query = { choices: JSON.stringify(choices), ...name !== undefined && { name } };
  return callAsGuest<Contents>(uploadsPath(code, query), {
    method: "POST",
    body: bytes,
    headers: { "Content-Type": "application/octet-stream" },
  });
}

export function fetchUpload<Contents>(code: string, name: string) {
  return callAsGuest<Contents>(uploadsPath(code, { name }));
}

export function deleteUpload(code: string, name: string) {
  return callAsGuest<object>(uploadsPath(code, { name }), { method: "DELETE" });
}

const uploadsPath = (code: string, query: Record<string, string>) =>
  `/rooms/${encodeURIComponent(code)}/uploads?${new URLSearchParams(query)}`;

export function fetchEstimate<Estimate>(code: string) {
  return callAsGuest<Estimate>(`/rooms/${encodeURIComponent(code)}/estimate`);
}

export function fetchReference<Reference>(game: string) {
  return call<Reference>(`/games/${game}/reference`);
}

export function fetchPastGames() {
  return callAsGuest<PastGame[]>("/past-games");
}

export function fetchPastGame(id: string) {
  return callAsGuest<PastGame>(`/past-games/${encodeURIComponent(id)}`);
}

/** Only the browser that `parlour` opened has the key. */
export function callWelcome(key: string, method: string, path = "", body?: object) {
  const headers = { "Authorization": `Bearer ${key}`, "Content-Type": "application/json" };
  return call<Welcome>(`/welcome${path}`, { method, headers, body: JSON.stringify(body) });
}

/** A token that the server no longer knows is replaced once. */
async function callAsGuest<Body>(path: string, request: RequestInit = {}): Promise<Reply<Body>> {
  async function attempt(): Promise<Reply<Body>> {
    const { body: token, problem } = await guestToken();
    if (problem) return { problem };
    const headers = {
      "Authorization": `Bearer ${token}`,
      "Content-Type": "application/json",
      ...request.headers,
    };
    return call(path, { ...request, headers });
  }
  const reply = await attempt();
  if (reply.problem?.code !== "unauthorized") return reply;
  savedToken.set(null);
  return attempt();
}

async function call<Body>(path: string, request: RequestInit = {}): Promise<Reply<Body>> {
  const timeout = new AbortController();
  const patience = path.includes("/uploads") ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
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
