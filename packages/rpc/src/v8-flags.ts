/**
 * For a process that moves bulk bytes. Buffers that V8 frees in the background count as live for a while longer.
 * That is enough to set off a full collection, of however large a heap, for about every 50 MB that passes through.
 */
export const FREE_BUFFERS_AT_ONCE = "--no-concurrent-array-buffer-sweeping";
