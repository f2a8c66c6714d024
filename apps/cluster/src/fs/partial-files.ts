// Half a file must not stay behind, where a job would take it for input: not after a failure, nor after Ctrl-C.
import { setTimeout } from "node:timers/promises";
import type { ByteSource, FileLayout, Located } from "@tusker/filesystem";
import { ENDING_SIGNALS } from "../run/interruption.js";

/** How long a cluster that does not answer may put off the end. */
const TIDY_MS_MAX = 5000;

const unfinished = new Set<Located>();
/** Set by a signal. It never resolves, so whatever awaits it does no more. */
let ending: Promise<never> | undefined;

/** Writes a temporary file whole, or removes it. */
export async function writePartialFile(file: Located, bytes: ByteSource, layout: FileLayout): Promise<void> {
  await ending;
  if (unfinished.size === 0) catchSignals("on");
  unfinished.add(file);
  try {
    await file.fs.write(file.path, bytes, { ...layout, overwrite: true });
  } catch (error) {
    await discard(file);
    throw error;
  } finally {
    await ending;
    unfinished.delete(file);
    if (unfinished.size === 0) catchSignals("off");
  }
}

function catchSignals(state: "on" | "off"): void {
  for (const signal of ENDING_SIGNALS) process[state](signal, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  ending ??= tidyAndEnd(signal);
}

async function tidyAndEnd(signal: NodeJS.Signals): Promise<never> {
  await Promise.race([Promise.all([...unfinished].map(discard)), setTimeout(TIDY_MS_MAX)]);
  catchSignals("off");
  process.kill(process.pid, signal);
  return new Promise(() => {});
}

async function discard({ fs, path }: Located): Promise<void> {
  await fs.delete(path).catch(() => false);
}
