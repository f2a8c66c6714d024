export type { EtcdCredential } from "./credential.js";
export * from "./etcd-journal.js";
export { ETCD_DEFAULTS, type EtcdOptions } from "./members.js";
