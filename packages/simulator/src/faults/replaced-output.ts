import { posix } from "node:path";
import { errorCode } from "@tusker/rpc";
import type { Surroundings } from "./cluster.js";

/** In this order. A folder is absent between the two renames of its swap. */
const STAGES = ["old", "absent", "new"] as const;
type Stage = (typeof STAGES)[number];

/** A job never writes the second, so one that survives shows. */
const OLD_PARTS = ["part-r-00000", "part-r-00099"];
const LOOK_MS_MAX = 300;

/** An earlier job's output that a job overwrites, and a reader who must see the old or the new, whole. */
export class ReplacedOutput {
  readonly #parts: Surroundings;
  readonly #path: string;
  readonly #newBytes: number;

  constructor(parts: Surroundings, path: string, newBytes: number) {
    this.#parts = parts;
    this.#path = path;
    this.#newBytes = newBytes;
  }

  async prepare(): Promise<void> {
    const { hdfs } = this.#parts;
    for (const name of OLD_PARTS)
      await hdfs.write(`${this.#path}/${name}`, [new Uint8Array(this.#oldPartBytes)]);
    await hdfs.write(`${this.#path}/_SUCCESS`, []);
  }

  /** Looks again and again until the job has ended. */
  async watch(newParts: number, ended: Promise<unknown>): Promise<void> {
    const { world, dice } = this.#parts.process;
    let hasEnded = false;
    void Promise.allSettled([ended]).then(() => (hasEnded = true));
    for (let seen: Stage = "old"; !hasEnded; await world.sleep(dice.between(1, LOOK_MS_MAX))) {
      const sizes = await this.#list();
      if (!sizes) continue;
      const stage = this.#stageOf(sizes, newParts);
      if (!stage) return world.violate(`A reader saw ${this.#path} hold ${JSON.stringify([...sizes])}.`);
      if (STAGES.indexOf(stage) < STAGES.indexOf(seen))
        return world.violate(`A reader saw ${this.#path} go from ${seen} to ${stage}.`);
      seen = stage;
    }
  }

  /** More than any new part, so that a listing tells them apart. */
  get #oldPartBytes(): number {
    return this.#newBytes + 1;
  }

  /** Sizes by name, or "absent". Undefined if the NameNode is away. */
  async #list(): Promise<Map<string, number> | "absent" | undefined> {
    const sizes = new Map<string, number>();
    try {
      for await (const { path, size } of this.#parts.hdfs.list(this.#path))
        sizes.set(posix.basename(path), size);
      return sizes;
    } catch (error) {
      return errorCode(error) === "NOT_FOUND" ? "absent" : undefined;
    }
  }

  #stageOf(sizes: Map<string, number> | "absent", newParts: number): Stage | undefined {
    if (sizes === "absent") return sizes;
    if (!sizes.has("_SUCCESS")) return undefined;
    const parts = sizes.size - 1;
    if (parts === OLD_PARTS.length && OLD_PARTS.every((name) => sizes.get(name) === this.#oldPartBytes))
      return "old";
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
    return parts === newParts && bytes === this.#newBytes ? "new" : undefined;
  }
}
