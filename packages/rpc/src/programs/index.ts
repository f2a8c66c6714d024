export * from "./find-program.js";
export * from "./free-urls.js";
export * from "./start-program.js";
