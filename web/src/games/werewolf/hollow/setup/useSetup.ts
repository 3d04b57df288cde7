import { signal } from "@preact/signals";
import type {
  HollowPreview,
  HollowSettings,
  OptionFacts,
  Options,
  Role,
} from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";

export type OptionValue = OptionFacts["default"];

/** What the host has chosen and the server has yet to answer. The next tap builds on it. */
const unanswered = signal<{ code: string; settings: HollowSettings } | null>(null);

/** The choices for the next game. Fields that another mode adds to them pass through untouched. */
export function useSetup() {
  const { connection, room, send } = useRoom();
  const preview = room.preview as HollowPreview | null;

  function latest() {
    const sent = unanswered.value;
    return sent?.code === room.code
      ? sent.settings
      : connection.room.value!.settings as HollowSettings;
  }

  async function change(changes: (settings: HollowSettings) => Partial<HollowSettings>) {
    const sent = { code: room.code, settings: { ...latest(), ...changes(latest()) } };
    unanswered.value = sent;
    await send({ type: "configure", game: room.game, settings: sent.settings });
    if (unanswered.value === sent) unanswered.value = null;
  }

  const settings = latest();
  const cast = settings.casting === "custom" ? settings.cast : preview?.cast ?? {};
  return {
    settings,
    preview,
    change,
    isCast: (role: string) => Boolean(cast[role as Role] ?? preview?.cast?.[role as Role]),
    valueOf: (option: OptionFacts): OptionValue =>
      settings.options[option.name as keyof Options] ?? option.default,
    setOption: (option: OptionFacts, value: OptionValue) =>
      change(({ options }) => ({
        options: { ...options, [option.name]: value === option.default ? undefined : value },
      })),
  };
}
