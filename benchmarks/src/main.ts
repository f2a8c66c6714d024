import type { CommandUnknownOpts } from "@commander-js/extra-typings";

/** Each suite is a folder whose index exports its `command`. Only the chosen one is loaded. */
const suites: Record<string, () => Promise<{ command: CommandUnknownOpts }>> = {
  workloads: () => import("./workloads/index.js"),
  features: () => import("./features/index.js"),
  shapes: () => import("./shapes/index.js"),
  interfaces: () => import("./interfaces/index.js"),
  streaming: () => import("./streaming/index.js"),
  cluster: () => import("./cluster/index.js"),
  locality: () => import("./locality/index.js"),
  speculation: () => import("./speculation/index.js"),
  memory: () => import("./memory/index.js"),
  soak: () => import("./soak/index.js"),
  shuffle: () => import("./shuffle/index.js"),
  webhdfs: () => import("./webhdfs/index.js"),
  api: () => import("./api/index.js"),
  hdfs: () => import("./hdfs/index.js"),
  s3: () => import("./s3/index.js"),
};

/** A failed command's message holds all that it printed; its other fields only repeat that. */
function abort(error: Error): never {
  console.error(error.stack);
  process.exit(1);
}

const [name = "", ...options] = process.argv.slice(2);
if (Object.hasOwn(suites, name)) {
  const { command } = await suites[name]!();
  await command.name(`npm run bench -- ${name}`).parseAsync(options, { from: "user" }).catch(abort);
} else {
  console.error(`Usage: npm run bench -- ${Object.keys(suites).join("|")} [--help] [options]`);
  process.exitCode = 2;
}
