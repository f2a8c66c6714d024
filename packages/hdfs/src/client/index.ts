export * from "../addresses.js";
export * from "../errors.js";
export type {
  ClusterStatus,
  ContentSummary,
  FileHealth,
  NodeReport,
  Recovery,
} from "../generated/name_node.js";
export type { Locality } from "./context.js";
export type { FileChecksum } from "./file-checksum.js";
export * from "./hdfs-file-system.js";
