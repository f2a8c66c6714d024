export * from "./client/index.js";
export * from "./data-node/data-node.js";
export type * from "./data-node/volume.js";
export type { Environment } from "./environment.js";
export { NameNodeDefinition } from "./generated/name_node.js";
export * from "./name-node/name-node.js";
export { chooseTargets, type Placeable, type PlacementRequest } from "./name-node/replication/placement.js";
export { NAME_NODE_DEFAULTS, type NameNodeSettings } from "./name-node/settings.js";
export * from "./secondary-name-node.js";
