import "./styles/tokens.css";
import "./styles/hours.css";
import "./styles/typeface.css";
import "./styles/base.css";
import { render } from "preact";
import { recall } from "./live/identity.ts";
import { restoreLanguage } from "./messages/index.ts";
import { App } from "./shell/App.tsx";
import { swallowStrayTaps } from "./ui/settling.ts";

// Some older browsers can read this script but cannot run it. They keep the sentence that says so.
if ("HTMLDialogElement" in window && "replaceAll" in String.prototype) {
  swallowStrayTaps();
  restoreLanguage().then(() => {
    const app = document.getElementById("app")!;
    app.textContent = "";
    render(<App />, app);
    recall();
  });
}
