export { fileAsText } from "./file-as-text.js";
export { type MapFiles, openMapFiles } from "./sequence/map-files.js";
