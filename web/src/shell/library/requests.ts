import { sending } from "../../live/call.ts";
import { callAsMe } from "../../live/identity.ts";
import type { Imported, Library, Offered, Saving } from "../../protocol.gen.ts";

const inRoom = (code: string) => `/rooms/${encodeURIComponent(code)}/library`;

export const fetchLibrary = () => callAsMe<Library>("/library");

export const renameItem = (id: number, name: string) =>
  callAsMe<Library>(`/library/items/${id}`, sending("PATCH", { name }));

export const deleteItem = (id: number) =>
  callAsMe<Library>(`/library/items/${id}`, { method: "DELETE" });

export const fetchFile = (id?: number) =>
  callAsMe<object>(id === undefined ? "/library/file" : `/library/file?item=${id}`);

export function importFile(file: File, hostingPassword: string) {
  // A header is sent as one byte for each character.
  const bytes = String.fromCharCode(...new TextEncoder().encode(hostingPassword));
  const headers = { "Hosting-Password": bytes };
  return callAsMe<Imported>("/library/file", { method: "POST", body: file, headers });
}

export const fetchOffered = (code: string) => callAsMe<Offered[]>(inRoom(code));

export const saveItem = (code: string, saving: Saving) =>
  callAsMe<Library>(inRoom(code), sending("POST", saving));

export const bringItem = (code: string, item: number) =>
  callAsMe<object>(`${inRoom(code)}/use`, sending("POST", { item }));
