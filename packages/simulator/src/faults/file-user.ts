import { buffer } from "node:stream/consumers";
import { errorCode, errorMessage } from "@tusker/rpc";
import { BLOCK_BYTES, type Surroundings } from "./cluster.js";

/** What a file must be like. After a call that failed, only so much is known. */
interface Expectation {
  /** It is at exactly one of these, unless it may be gone. */
  paths: string[];
  mayBeGone: boolean;
  /** It holds the start of these bytes, and at least `acknowledged` of them. */
  bytes: Buffer;
  acknowledged: number;
}

/** Writes, appends to, renames and deletes files, and holds the cluster to what it acknowledged. */
export class FileUser {
  acknowledgedFiles = 0;
  readonly #parts: Surroundings;
  readonly #files: Expectation[] = [];

  constructor(parts: Surroundings) {
    this.#parts = parts;
  }

  async work(signal: AbortSignal): Promise<void> {
    const { dice, world } = this.#parts.process;
    while (!signal.aborted) {
      // A failure is the cluster's right during a fault, and leaves the expectation wide.
      await this.#use(`/files/${this.#files.length}`).catch((error: unknown) => {
        world.note(`file user: ${errorMessage(error)}`);
        // Nobody else touches these paths, so such a refusal means a call ran twice or a change was lost.
        if (["NOT_FOUND", "ALREADY_EXISTS"].includes(errorCode(error) ?? "")) throw error;
      });
      await world.sleep(dice.between(0, 2500));
    }
  }

  /** Rejects if a file is not as acknowledged, or cannot be read. */
  async verify(): Promise<void> {
    for (const file of this.#files) await this.#verify(file);
  }

  async #use(path: string): Promise<void> {
    const { hdfs, process } = this.#parts;
    const { dice } = process;
    const noise = (): Buffer =>
      Buffer.from(Array.from({ length: dice.between(0, 2 * BLOCK_BYTES) }, () => dice.between(0, 255)));
    const file: Expectation = { paths: [path], mayBeGone: true, bytes: noise(), acknowledged: 0 };
    this.#files.push(file);
    await hdfs.write(path, [file.bytes]);
    Object.assign(file, { mayBeGone: false, acknowledged: file.bytes.length });
    this.acknowledgedFiles++;
    if (dice.chance(0.3)) {
      const more = noise();
      file.bytes = Buffer.concat([file.bytes, more]);
      await hdfs.append(path, [more]);
      file.acknowledged = file.bytes.length;
    }
    if (dice.chance(0.3)) {
      file.paths.push(`${path}.moved`);
      await hdfs.rename(path, `${path}.moved`);
      file.paths.shift();
    }
    if (dice.chance(0.15)) {
      file.mayBeGone = true;
      await hdfs.delete(file.paths[0]!);
    }
  }

  async #verify({ paths, mayBeGone, bytes, acknowledged }: Expectation): Promise<void> {
    const { hdfs } = this.#parts;
    const found: string[] = [];
    for (const path of paths) if (await hdfs.stat(path)) found.push(path);
    if (found.length === 0 && mayBeGone) return;
    if (found.length !== 1)
      throw new Error(`${paths[0]} was acknowledged, and is there ${found.length} times.`);
    const held = await buffer(hdfs.read(found[0]!));
    if (held.length < acknowledged || !held.equals(bytes.subarray(0, held.length)))
      throw new Error(`${found[0]} does not hold the ${acknowledged} bytes that were acknowledged.`);
  }
}
