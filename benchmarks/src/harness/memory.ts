import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { type CommandLine, run } from "./commands.js";

/**
 * Runs a command and returns the highest sampled sum of resident memory over it and its descendants.
 * Pages that they share, such as Node's own code, count once for each, so the figure errs high.
 */
export async function peakMemoryBytes(
  [program, ...args]: CommandLine,
  sampleIntervalMs = 100,
): Promise<number> {
  const child = execa(program, args, { stdin: "ignore" });
  const ended = child.then(() => true);
  let peak = 0;
  for (;;) {
    const [bytes, hasEnded] = await Promise.all([
      treeMemoryBytes(child.pid!),
      Promise.race([ended, sleep(sampleIntervalMs, false)]),
    ]);
    peak = Math.max(peak, bytes);
    if (hasEnded) return peak;
  }
}

async function treeMemoryBytes(root: number): Promise<number> {
  const listing = await run(["ps", "-A", "-o", "pid=,ppid=,rss="]);
  const processes = listing.split("\n").map((line) => {
    const [pid, parent, kibibytes] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, bytes: kibibytes! * 1024 };
  });
  const tree = processes.filter(({ pid }) => pid === root);
  for (const member of tree) tree.push(...processes.filter(({ parent }) => parent === member.pid));
  return tree.reduce((sum, { bytes }) => sum + bytes, 0);
}
