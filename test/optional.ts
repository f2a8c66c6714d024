// What may lie beside the checkout. A test that needs any of it skips, saying so, where it is absent.
import { join } from "node:path";

const BESIDE_CHECKOUT = join(import.meta.dirname, "../../shared");

/** Runs Hadoop and Spark. */
export const PEER = join(BESIDE_CHECKOUT, "peers/peer");

export function optionalData(path: string): string {
  return join(BESIDE_CHECKOUT, "data", path);
}
