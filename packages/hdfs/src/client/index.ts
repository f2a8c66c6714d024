export * from "../addresses.js";
export * from "../errors.js";
export type {
  BalanceProgress,
  ClusterStatus,
  ContentSummary,
  Decommissioning,
  FileHealth,
  NodeReport,
  Recovery,
} from "../generated/name_node.js";
export type { Locality } from "./context.js";
export { BALANCE_DEFAULTS, type BalanceOptions, type HdfsAdmin } from "./hdfs-admin.js";
export * from "./hdfs-file-system.js";
