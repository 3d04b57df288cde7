import type {
  AboutServer,
  Invitation,
  LastSetupView,
  MyRoom,
  NewRoom,
  OpenTable,
  PastGame,
  RoomMade,
  SeasonGame,
  SeasonView,
  Welcome,
} from "../protocol.gen.ts";
import { call, sending, withToken } from "./call.ts";
import { callAsMe, listOfMine } from "./identity.ts";

export function createRoom(room: NewRoom) {
  return callAsMe<RoomMade>("/rooms", sending("POST", room));
}

export function fetchServerFacts() {
  return call<AboutServer>("/server");
}

export function fetchInvitation(code: string) {
  return call<Invitation>(`/rooms/${encodeURIComponent(code)}`);
}

export function fetchOpenTables() {
  return call<OpenTable[]>("/rooms");
}

/** Has the room's game parse a file, such as a deck. With a name, the room also keeps it. */
export function upload<Contents>(
  code: string,
  bytes: ArrayBuffer,
  choices: object,
  keepAs?: { name: string; replaces: boolean },
) {
  const query = {
    choices: JSON.stringify(choices),
    ...keepAs && { name: keepAs.name, replaces: String(keepAs.replaces) },
  };
  return callAsMe<Contents>(uploadsPath(code, query), {
    method: "POST",
    body: bytes,
    headers: { "Content-Type": "application/octet-stream" },
  });
}

export function fetchUpload<Contents>(code: string, name: string) {
  return callAsMe<Contents>(uploadsPath(code, { name }));
}

export function deleteUpload(code: string, name: string) {
  return callAsMe<object>(uploadsPath(code, { name }), { method: "DELETE" });
}

const uploadsPath = (code: string, query: Record<string, string>) =>
  `/rooms/${encodeURIComponent(code)}/uploads?${new URLSearchParams(query)}`;

export function fetchEstimate<Estimate>(code: string) {
  return callAsMe<Estimate>(`/rooms/${encodeURIComponent(code)}/estimate`);
}

export function fetchReference<Reference>(game: string) {
  return call<Reference>(`/games/${game}/reference`);
}

export function fetchLastSetups() {
  return listOfMine<LastSetupView>("/last-setups");
}

export function fetchMyRooms(skip: number, most: number) {
  return listOfMine<MyRoom>(`/my-rooms?skip=${skip}&most=${most}`);
}

export function hideMyRoom(code: string) {
  return callAsMe<object>(`/my-rooms/${encodeURIComponent(code)}`, { method: "DELETE" });
}

export function fetchSeason(code: string) {
  return callAsMe<SeasonView>(`/rooms/${encodeURIComponent(code)}/season`);
}

export function fetchSeasonGames(code: string, skip: number, most: number) {
  return callAsMe<SeasonGame[]>(
    `/rooms/${encodeURIComponent(code)}/season/games?skip=${skip}&most=${most}`,
  );
}

export function fetchPastGames(skip: number, most: number) {
  return listOfMine<PastGame>(`/past-games?skip=${skip}&most=${most}`);
}

export function fetchPastGame(id: string) {
  return callAsMe<PastGame>(`/past-games/${encodeURIComponent(id)}`);
}

/** Only the browser that `parlour` opened has the key. */
export function callWelcome(key: string, method: string, path = "", body?: object) {
  return call<Welcome>(`/welcome${path}`, withToken(key, sending(method, body)));
}
