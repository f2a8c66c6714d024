/** The calls that carry a `CallId`, because running one a second time could fail or undo later work. */
export const CHANGING_CALLS = [
  "makeDirectory",
  "truncate",
  "rename",
  "delete",
  "setAttributes",
  "createFile",
  "reopenFile",
  "nextBlock",
  "restampBlock",
  "closeFile",
  "recoverLease",
  "decommission",
  "recommission",
] as const;
