/// <reference lib="deno.ns" />
import { deepStrictEqual } from "node:assert";
import { rankVoices } from "../src/tv/voiceRanking.ts";

const voice = (name: string, lang: string, localService = true) => ({
  name,
  lang,
  localService,
  voiceURI: name,
});

Deno.test("the narrator is a fine voice on the device, from the listener's region", () => {
  const onAMac = [
    voice("Albert", "en-US"),
    voice("Anna", "de-DE"),
    voice("Grandma (English (UK))", "en-GB"),
    voice("Online", "en-GB", false),
    voice("Samantha", "en-US"),
    voice("Daniel", "en_GB"),
    voice("Zoe (Premium)", "en-US"),
  ];
  deepStrictEqual(
    rankVoices(onAMac, "en", ["en-GB"]).map(({ name }) => name.split(" ")[0]),
    ["Zoe", "Daniel", "Samantha", "Online", "Grandma", "Albert"],
  );
});
