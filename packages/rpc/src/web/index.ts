export * from "./listener.js";
export * from "./tokens.js";
