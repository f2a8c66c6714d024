import { addAbortSignal } from "node:stream";
import { formatLocation } from "@tusker/filesystem";
import { findInputFiles, type InputFile } from "./input-files.js";
import type { Staging } from "./stage-files.js";

const STANDARD_INPUT = "-";

/** Finds a job's input files. Standard input is saved as one, because tasks read in parts, and may read twice. */
export async function findInputs(
  inputs: readonly string[],
  { fileSystems, folder, layout, signal }: Staging,
): Promise<InputFile[]> {
  if (!inputs.includes(STANDARD_INPUT)) return findInputFiles(fileSystems, inputs, signal);
  const { fs, path } = fileSystems.locate(`${folder}/stdin`);
  const bytes = signal ? addAbortSignal(signal, process.stdin) : process.stdin;
  await fs.write(path, bytes, layout).finally(() => signal?.throwIfAborted());
  const saved = formatLocation(fs, path);
  const located = inputs.map((input) => (input === STANDARD_INPUT ? saved : input));
  const files = await findInputFiles(fileSystems, located, signal);
  return files.map((file) => (file.location === saved ? { ...file, name: "stdin" } : file));
}
