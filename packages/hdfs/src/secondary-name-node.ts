import { backOff, connect, errorMessage, type ServiceClient, type Transport, Waiters } from "@tusker/rpc";
import { NAME_NODE_DAEMONS_ADDRESS } from "./addresses.js";
import { type Environment, REAL_ENVIRONMENT } from "./environment.js";
import { type Items, NameNodeDaemonsDefinition } from "./generated/daemons.js";
import { encodeCheckpoint } from "./name-node/checkpoints/checkpoint-pages.js";
import { loadNamespace } from "./name-node/checkpoints/load.js";
import { type Optional, withDefaults } from "./options.js";

/** A merge is too costly, for the NameNode too, to repeat at once when it fails. */
const AFTER_FAILED_MERGE_MS = 10_000;

export interface SecondaryNameNodeOptions extends Optional<Omit<Environment, "random">> {
  readonly transport: Transport;
}

export interface SecondaryNameNode {
  close(): Promise<void>;
}

type NameNodeClient = ServiceClient<typeof NameNodeDaemonsDefinition>;

/**
 * Merges the NameNode's journal into its checkpoint whenever that is due, so that the journal can be trimmed
 * and the NameNode never has to pause for it. It keeps nothing between merges, and is no standby.
 */
export async function startSecondaryNameNode(options: SecondaryNameNodeOptions): Promise<SecondaryNameNode> {
  const { transport, clock, log } = withDefaults(REAL_ENVIRONMENT, options);
  const nameNode = connect(transport, NAME_NODE_DAEMONS_ADDRESS, NameNodeDaemonsDefinition);
  const closing = new AbortController();
  const { signal } = closing;

  async function run(): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      const ticket = await nameNode
        .beginMerge({}, { signal })
        .catch(() => backOff(clock, failures++, signal));
      if (!ticket?.mergeId) continue;
      failures = 0;
      try {
        log.info({ sequence: await merge(nameNode, ticket.mergeId, signal) }, "Made a checkpoint.");
      } catch (error) {
        if (!signal.aborted) log.warn({ reason: errorMessage(error) }, "Could not make a checkpoint.");
        await new Waiters(clock).wait(AFTER_FAILED_MERGE_MS, signal);
      }
    }
  }
  const running = run();
  return {
    close() {
      closing.abort();
      return running;
    },
  };
}

async function merge(nameNode: NameNodeClient, mergeId: string, signal: AbortSignal): Promise<number> {
  async function* pages(): AsyncIterable<Uint8Array> {
    for await (const items of batches(() => nameNode.readCheckpoint({ mergeId }, { signal }))) yield* items;
  }
  const snapshot = await loadNamespace(pages(), () =>
    batches(() => nameNode.readEdits({ mergeId }, { signal })),
  );
  for (const page of encodeCheckpoint(snapshot))
    await nameNode.writeCheckpoint({ mergeId, page }, { signal });
  await nameNode.writeCheckpoint({ mergeId, page: new Uint8Array(0) }, { signal });
  return snapshot.sequence;
}

async function* batches(next: () => Promise<Items>): AsyncIterable<Uint8Array[]> {
  for (let { items } = await next(); items.length > 0; { items } = await next()) yield items;
}
