import { hash } from "node:crypto";
import { randomLcg } from "d3-random";

export type Random = () => number;

/** One of many independent streams from a seed, so that a draw in one never shifts another. */
export function randomStream(seed: number, name: string): Random {
  return randomLcg(hash("sha256", `${seed} ${name}`, "buffer").readUInt32BE());
}
