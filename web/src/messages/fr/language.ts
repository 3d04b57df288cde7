import type { language as english } from "../en/language.ts";

export const language: typeof english = {
  label: "Langue",
  loadFailed: "Cette langue ne s’est pas chargée. Recharge la page pour réessayer.",
};
