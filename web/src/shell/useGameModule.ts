import { useEffect, useState } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import type { GameModule } from "../games/module.ts";

type Loaded = GameModule | "loading" | "failed";

export function useGameModule(name: string): Loaded {
  const [modules, setModules] = useState<Record<string, Loaded>>({});
  useEffect(() => {
    load(name).then((loaded) => setModules((others) => ({ ...others, [name]: loaded })));
  }, [name]);
  return modules[name] ?? "loading";
}

// This fails if the network does, or if the server was upgraded after the page was loaded.
async function load(name: string): Promise<Loaded> {
  try {
    return (await GAMES[name as GameName].load()).game;
  } catch {
    return "failed";
  }
}
