import { CheckpointsDefinition, type Items, type Step } from "../generated/checkpoints.js";
import { connect, type ServiceClient } from "../transport/service.js";
import type { Transport } from "../transport/transport.js";
import type { Pages } from "./checkpoint-store.js";
import type { Batches } from "./snapshot.js";

const NO_PAGE = new Uint8Array(0);

export function checkpointsAddress(name: string): string {
  return `${name.toLowerCase()}-checkpoints`;
}

/** A standby's or a secondary's side of one transfer with the active master. */
export class CheckpointClient {
  readonly #master: ServiceClient<typeof CheckpointsDefinition>;
  readonly #signal: AbortSignal;
  #transferId = "";
  #steps = 0;

  constructor(transport: Transport, name: string, signal: AbortSignal) {
    this.#master = connect(transport, checkpointsAddress(name), CheckpointsDefinition);
    this.#signal = signal;
  }

  /** False if it was to wait for a checkpoint to be due, and none is yet. */
  async begin({ whenDue }: { whenDue: boolean }): Promise<boolean> {
    this.#transferId = (await this.#master.begin({ whenDue }, { signal: this.#signal })).transferId;
    this.#steps = 0;
    return this.#transferId !== "";
  }

  async *checkpoint(): AsyncIterable<Uint8Array> {
    for await (const pages of this.#read("readCheckpoint")) yield* pages;
  }

  /** Those after the checkpoint, up to where the journal was when the transfer began. */
  entries(): Batches {
    return this.#read("readEntries");
  }

  async upload(checkpoint: Pages): Promise<void> {
    const send = (page: Uint8Array): Promise<unknown> =>
      this.#master.writeCheckpoint(this.#nextStep(page), { signal: this.#signal });
    for await (const page of checkpoint) await send(page);
    await send(NO_PAGE);
  }

  #nextStep(page: Uint8Array): Step {
    return { transferId: this.#transferId, number: this.#steps++, page };
  }

  async *#read(method: "readCheckpoint" | "readEntries"): Batches {
    const next = (): Promise<Items> =>
      this.#master[method](this.#nextStep(NO_PAGE), { signal: this.#signal });
    for (let { items } = await next(); items.length > 0; { items } = await next()) yield items;
  }
}
