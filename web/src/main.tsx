import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { restoreLanguage } from "./messages/index.ts";
import { App } from "./shell/App.tsx";
import { swallowStrayTaps } from "./ui/settling.ts";

swallowStrayTaps();
restoreLanguage().then(() => render(<App />, document.getElementById("app")!));
