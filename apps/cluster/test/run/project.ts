import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../../../../test/scratch.js";

const BIN = fileURLToPath(new URL("../../bin/tusker.js", import.meta.url));

export function example(name: string): string {
  return fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
}

/** The source of a job with these fields. */
export function job(fields: string, preamble = ""): string {
  return `import { defineJob, jsonl, keyValue, text } from "tusker";\n${preamble}\nexport default defineJob({\n${fields}\n});\n`;
}

export const nativePackage = fileURLToPath(new URL("../../node_modules/@node-rs/crc32", import.meta.url));
export const NATIVE_JOB = job(
  "map: (line, { emit }) => emit(crc32(line).toString(16))",
  'import { crc32 } from "@node-rs/crc32";',
);

/** A user's folder, with a temporary folder of its own so that leftovers show. */
export function project(files: Record<string, string | Uint8Array> = {}) {
  const root = scratchFolder();
  const cwd = join(root, "my project");
  const temporary = join(root, "tmp");
  for (const folder of [cwd, temporary]) mkdirSync(folder);

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  function launch(program: string, ...args: string[]) {
    const env = { ...process.env, TMPDIR: temporary, TUSKER_CLUSTER: undefined };
    const child = spawn(program, args, { cwd, env });
    const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    return { child, exited, stderr: () => stderr };
  }

  async function finish({ child, exited, stderr }: ReturnType<typeof launch>) {
    return { stdout: await text(child.stdout), code: await exited, stderr: stderr() };
  }

  const start = (...args: string[]) => launch(process.execPath, BIN, "run", ...args);

  return {
    cwd,
    temporary,
    write,
    start,
    run: (...args: string[]) => finish(start(...args)),
    command: (...args: string[]) => finish(launch(process.execPath, BIN, ...args)),
    /** The script may call `tusker`. */
    shell: (script: string) =>
      finish(launch("sh", "-c", `bin=$1; tusker() { "$0" "$bin" "$@"; }; ${script}`, process.execPath, BIN)),
    list: (folder = ".") => readdirSync(join(cwd, folder)).sort(),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    leftovers: () => readdirSync(temporary),
  };
}
