import { type FileLayout, type FileSystems, LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import type { SideFile } from "../../cache/side-file.js";
import { copyFiles } from "../copy-files.js";
import type { InputFile } from "./input-files.js";

export interface Staging {
  readonly fileSystems: FileSystems;
  /** The job's folder, which is deleted when the job ends. */
  readonly folder: string;
  readonly layout: FileLayout;
  readonly signal: AbortSignal | undefined;
}

export function isLocal(location: string): boolean {
  return parseLocation(location).scheme === LOCAL_SCHEME;
}

/** Copies those of `files` that are local into the staging folder, and returns all with their new locations. */
async function stageFiles<File extends { readonly location: string }>(
  files: readonly File[],
  { fileSystems, folder, layout, signal }: Staging,
): Promise<File[]> {
  const staged = files.map((file, i) =>
    isLocal(file.location) ? { ...file, location: `${folder}/${i}` } : file,
  );
  const copies = staged.map(({ location }, i) => ({ from: files[i]!.location, to: location }));
  await copyFiles(
    fileSystems,
    copies.filter(({ from, to }) => from !== to),
    signal,
    layout,
  );
  return staged;
}

export async function stageInputFiles(files: readonly InputFile[], staging: Staging): Promise<InputFile[]> {
  const staged = await stageFiles(files, { ...staging, folder: `${staging.folder}/input` });
  for (const [i, file] of staged.entries()) {
    if (file === files[i]) continue;
    const { fs, path } = staging.fileSystems.locate(file.location);
    staged[i] = { ...file, blocks: await fs.blockLocations(path) };
  }
  return staged;
}

export async function stageSideFiles(files: readonly SideFile[], staging: Staging): Promise<SideFile[]> {
  const staged: SideFile[] = [];
  for (const [i, file] of files.entries()) {
    const parts = await stageFiles(file.parts, { ...staging, folder: `${staging.folder}/side/${i}` });
    staged.push({ ...file, parts });
  }
  return staged;
}
