import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, resolve } from "node:path";
import { promisify } from "node:util";
import { bundleJob, JobError, prepareJob } from "@tusker/mapreduce-core";
import type { ExportedDescription } from "@tusker/mapreduce-core/exported";
import { loadConfig, warn } from "../config/load.js";
import { EXPORT_RUNTIME_ENTRY, JOB_API_ENTRY, TASK_ENTRY } from "../entries.js";
import { UsageError } from "../errors.js";
import { writeStdout } from "../stdout.js";
import type { ExportFlags } from "./command.js";
import { describeRecipes, recipesFor } from "./recipes.js";

const HEADER = "// Made by `tusker export`. Run a stage with: node FILE map|combine|reduce\n";
const ALIASES = { tusker: JOB_API_ENTRY };

export async function exportJob(jobFile: string, flags: ExportFlags): Promise<void> {
  const { output = `${parse(jobFile).name}.export.mjs` } = flags;
  checkOutput(output);
  const { params = {}, ...settings } = await loadConfig(flags, { freeNamesAreParams: true });
  if (Object.keys(settings).length > 0) warn("only params are exported. Give settings to the other engine.");
  // So that a job's own faults read as they do in `run`.
  await prepareJob(jobFile, { aliases: ALIASES, host: { entry: TASK_ENTRY } });
  const { code, description } = await build(jobFile, params);
  if (description.obstacles.length > 0)
    throw new JobError([`${jobFile} cannot be exported. It uses:`, ...description.obstacles].join("\n  "));
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, code);
  const recipes = recipesFor(output, description);
  await writeStdout(
    flags.json ? `${JSON.stringify({ file: output, ...recipes })}\n` : describeRecipes(output, recipes),
  );
}

function checkOutput(file: string): void {
  if (!/^\w[\w.-]*\.mjs$/.test(basename(file))) {
    throw new UsageError(
      `${file} will not do: Node needs the ending .mjs, and the engines a name of letters, digits, _, . and -. Name the file with -o.`,
    );
  }
  if (existsSync(file) && !readFileSync(file, "latin1").startsWith(HEADER))
    throw new UsageError(`${file} exists, and is not an earlier export. Choose another name with -o.`);
}

/** The file is asked about its job in a folder of its own, which also shows that it needs nothing beside it. */
async function build(
  jobFile: string,
  params: Readonly<Record<string, string>>,
): Promise<{ code: Buffer; description: ExportedDescription }> {
  const folder = mkdtempSync(join(tmpdir(), "tusker-"));
  try {
    const file = join(folder, "job.mjs");
    const entry = [
      `import { runStage } from ${JSON.stringify(EXPORT_RUNTIME_ENTRY)};`,
      `await runStage(() => import(${JSON.stringify(resolve(jobFile))}), ${JSON.stringify(params)});`,
    ];
    writeFileSync(file, entry.join("\n"));
    const { code: bundled, nativeImports = [] } = await bundleJob(file, ALIASES);
    const code = Buffer.concat([Buffer.from(HEADER), bundled]);
    writeFileSync(file, code);
    const { stdout } = await promisify(execFile)(process.execPath, [file, "describe"], {
      cwd: folder,
      maxBuffer: Infinity,
    });
    const description: ExportedDescription = JSON.parse(stdout);
    const native = nativeImports.map((name) => `native code, which one file cannot hold: ${name}`);
    return { code, description: { ...description, obstacles: [...description.obstacles, ...native] } };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
