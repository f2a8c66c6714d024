import { type Optional, type Transport, withDefaults } from "@tusker/rpc";
import { type Secondary, startSecondary } from "@tusker/rpc/master";
import { type Environment, REAL_ENVIRONMENT } from "./environment.js";
import { NAME_NODE, NAMESPACE_FORMAT } from "./name-node/namespace-format.js";

export interface SecondaryNameNodeOptions extends Optional<Omit<Environment, "random">> {
  readonly transport: Transport;
}

/** Makes the checkpoints of a NameNode that has no standby. */
export async function startSecondaryNameNode(options: SecondaryNameNodeOptions): Promise<Secondary> {
  return startSecondary({
    ...withDefaults(REAL_ENVIRONMENT, options),
    name: NAME_NODE,
    format: NAMESPACE_FORMAT,
  });
}
