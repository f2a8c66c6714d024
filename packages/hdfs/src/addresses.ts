/** The transport address of what clients may call. */
export const NAME_NODE_ADDRESS = "namenode";
/** The transport address of what only daemons may call. Keep clients' credentials away from it. */
export const NAME_NODE_DAEMONS_ADDRESS = "namenode-daemons";
