import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";

render(<App />, document.getElementById("app")!);
