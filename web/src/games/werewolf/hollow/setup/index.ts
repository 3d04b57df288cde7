import "./setup.css";

export { HollowPreview } from "./Preview.tsx";
export { HollowRules } from "./Rules.tsx";
export { HollowSettings } from "./Settings.tsx";
