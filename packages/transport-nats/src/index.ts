export type { NatsTls } from "./client-tls.js";
export type { NatsOptions } from "./connection.js";
export * from "./nats-streams.js";
export * from "./nats-transport.js";
