import { LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import type { RunPlan } from "./session.js";

/** A cluster commits to any store by itself, but a local folder is filled by the command that waits. */
export function canDetach({ cluster, output }: Pick<RunPlan, "cluster" | "output">): boolean {
  return Boolean(cluster) && output !== undefined && parseLocation(output).scheme !== LOCAL_SCHEME;
}
