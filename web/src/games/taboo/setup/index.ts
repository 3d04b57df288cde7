import "./setup.css";

export { TabooJoinOptions } from "./JoinOptions.tsx";
export { TabooListing } from "./Listing.tsx";
export { TabooPreview } from "./Preview.tsx";
export { TabooSettings } from "./Settings.tsx";
