export * from "./errors.js";
export * from "./file-system.js";
export * from "./glob.js";
export * from "./local-file-system.js";
export * from "./locations.js";
export * from "./output-committer.js";
export * from "./paths.js";
export * from "./rename-committer.js";
