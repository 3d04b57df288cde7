type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "voiceURI">;

/** A Mac lists these first. They sing, whisper or croak. */
const NOVELTIES = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|" +
    "Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|" +
    "Trinoids|Whisper|Wobble|Zarvox)\\b|eloquence",
);
const FINE = /premium|enhanced|natural|neural|siri/i;

/**
 * The voices of a language, best first. Safari calls every voice the default, so that is no guide.
 * `locales` are the browser's own, such as "en-GB".
 */
export function rankVoices<Kind extends Voice>(
  voices: readonly Kind[],
  language: string,
  locales: readonly string[],
) {
  const scoreOf = ({ name, lang, localService, voiceURI }: Voice) =>
    [
      !NOVELTIES.test(name) && !NOVELTIES.test(voiceURI),
      localService, // The others need the internet.
      FINE.test(`${name} ${voiceURI}`),
      locales.includes(lang.replace("_", "-")),
    ].reduce((score, isMet) => 2 * score + Number(isMet), 0);
  return voices
    .filter(({ lang }) => lang.split(/[-_]/)[0] === language)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}
