import { type FileSystems, REJECTED_FOLDER } from "@tusker/filesystem";

/** The JSON lines that list the bad records of the job whose output is at `output`. */
export async function* readRejected(fileSystems: FileSystems, output: string): AsyncIterable<Uint8Array> {
  const { fs, path } = fileSystems.locate(`${output}/${REJECTED_FOLDER}`);
  if (!(await fs.stat(path))) return;
  for await (const file of fs.list(path)) yield* fs.read(file.path);
}
