import { spawnSync } from "node:child_process";
import { onExit } from "signal-exit";
import { run, seconds, tusker, withScratch } from "../harness/index.js";

export interface LocalCluster {
  readonly folder: string;
  readonly upSeconds: number;
  /** Runs a `tusker` command, such as `fs` or `job list`, against this cluster. */
  command(name: string, ...args: string[]): Promise<string>;
}

/** Lends `use` a new cluster, and takes it down afterwards, on Ctrl-C too: its daemons outlive us. */
export function withCluster<T>(
  upFlags: readonly string[],
  use: (cluster: LocalCluster) => Promise<T>,
): Promise<T> {
  return withScratch(async (folder) => {
    const line = (name: string, ...args: string[]) =>
      tusker(...name.split(" "), "--cluster", folder, ...args);
    const command = (name: string, ...args: string[]): Promise<string> => run(line(name, ...args));
    const [program, ...downArgs] = line("cluster down");
    const down = (): void => void spawnSync(program, downArgs);
    const forget = onExit(down);
    try {
      return await use({
        folder,
        upSeconds: await seconds(() => command("cluster up", ...upFlags)),
        command,
      });
    } finally {
      forget();
      down();
    }
  });
}
