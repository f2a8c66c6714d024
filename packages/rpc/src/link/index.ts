export * from "./exchange.js";
export * from "./link.js";
