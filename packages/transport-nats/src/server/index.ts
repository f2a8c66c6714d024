export * from "./find-server.js";
export type { NatsUser } from "./server-config.js";
export * from "./start-server.js";
