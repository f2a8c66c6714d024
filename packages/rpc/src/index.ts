export * from "./byte-streams.js";
export * from "./clock.js";
export * from "./errors.js";
export * from "./log.js";
export * from "./memory-streams.js";
export * from "./memory-transport.js";
export * from "./service.js";
export * from "./transport.js";
