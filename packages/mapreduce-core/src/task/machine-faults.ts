import { statfsSync } from "node:fs";
import { LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import { errorCode, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import { DamagedRunError } from "../runs/frames.js";
import { damagedMapOf } from "../shuffle/map-output-names.js";
import type { TaskOrder } from "./umbilical.js";

const DISK_FULL = new Set(["ENOSPC", "EDQUOT"]);
const OUT_OF_ORDER = new Set(["EIO", "EROFS", "EMFILE", "ENFILE", "ENOMEM", UNAVAILABLE, TIMEOUT]);

/** Such an error may surface in `emit`, but no record is to blame, and another node may do better. */
export function isMachineFault(error: unknown): boolean {
  if (error instanceof DamagedRunError || damagedMapOf(error)) return true;
  return isDiskFull(error) || OUT_OF_ORDER.has(errorCode(error) ?? "");
}

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.has(errorCode(error) ?? "");
}

export function describeFullDisk(error: unknown, order: TaskOrder): string {
  const path = (error as NodeJS.ErrnoException).path ?? fullestFolder(order);
  return `The disk is full on ${order.node}, at ${path}. Make room, or move the output or tracker.scratchFolder.`;
}

/** A write to an open file fails without naming it. */
function fullestFolder({ scratchFolder, outputFolder }: TaskOrder): string {
  const { scheme, path } = parseLocation(outputFolder);
  return scheme === LOCAL_SCHEME && freeBytes(path) < freeBytes(scratchFolder) ? path : scratchFolder;
}

function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    // A map of a job with reducers has no output folder.
    return Infinity;
  }
}
