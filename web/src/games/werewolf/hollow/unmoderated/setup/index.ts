import "../../setup/setup.css";
import "./setup.css";

export { UnmoderatedPreview } from "./Preview.tsx";
export { UnmoderatedRules } from "./Rules.tsx";
export { UnmoderatedSettings } from "./Settings.tsx";
