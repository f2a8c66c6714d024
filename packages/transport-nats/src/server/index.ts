export type { NatsRoutes, NatsUser } from "./server-config.js";
export * from "./start-server.js";
