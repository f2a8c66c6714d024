import { setFlagsFromString } from "node:v8";

/**
 * For a process that only serves WebHDFS. Every uploaded byte passes through two fresh buffers, at which rate V8
 * starts marking its whole heap for about every 12 MB, though a scavenge would free them. The heap is small
 * enough to be marked in one pause when that is really needed.
 */
export function tuneProcessForUploads(): void {
  setFlagsFromString("--no-incremental-marking");
}
