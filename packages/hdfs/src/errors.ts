// The codes of this package's own `RpcError`s. Failures that any file system has are `FileSystemError`s.

/** The NameNode has just started, and is waiting for DataNodes. Nothing was changed. */
export const SAFE_MODE = "SAFE_MODE";
/** The NameNode's folder and a DataNode's do not belong together. */
export const NAMESPACE_MISMATCH = "NAMESPACE_MISMATCH";
export const INVALID_ARGUMENT = "INVALID_ARGUMENT";
/** Another writer holds the file's lease. */
export const FILE_BUSY = "FILE_BUSY";
export const LEASE_LOST = "LEASE_LOST";
/** The file was replaced or shortened in mid-read. */
export const FILE_CHANGED = "FILE_CHANGED";
export const NO_DATA_NODES = "NO_DATA_NODES";
export const BLOCK_UNREADABLE = "BLOCK_UNREADABLE";
export const BLOCK_UNWRITABLE = "BLOCK_UNWRITABLE";
export const REPLICA_MISSING = "REPLICA_MISSING";
export const REPLICA_DAMAGED = "REPLICA_DAMAGED";
/** The NameNode has restarted, or the caller has registered or begun again. */
export const SESSION_ENDED = "SESSION_ENDED";
export const DUPLICATE_NODE = "DUPLICATE_NODE";
