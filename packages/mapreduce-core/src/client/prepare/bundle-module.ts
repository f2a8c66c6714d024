import { createRequire } from "node:module";
import type * as Esbuild from "esbuild";

export type CompileMessage = Esbuild.Message;

/** Compiles users' code and its imports into one ES module for Node, in memory. `explain` words its errors. */
export async function bundleModule(
  options: Esbuild.BuildOptions,
  explain: (errors: readonly CompileMessage[]) => Error,
): Promise<Esbuild.OutputFile[]> {
  // Not `import`, which would first spend ten milliseconds searching the module for its exports.
  const { build } = createRequire(import.meta.url)("esbuild") as typeof Esbuild;
  const { outputFiles } = await build({
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "silent",
    ...options,
    write: false,
  }).catch((failure: Esbuild.BuildFailure) => {
    throw failure.errors ? explain(failure.errors) : failure;
  });
  return outputFiles;
}
