import { z } from "zod";
import type { Slots } from "./options.js";

/** What YARN gives one task by default, beside one core. */
const SLOT_MEGABYTES = 1024;

const MEGABYTES = /^(?:(\d+)(?:\.\d*)? ?mb|memory-mb ?= ?(\d+))$/;
const CORES = /^(?:(\d+)(?:\.\d*)? ?vcores|vcores ?= ?(\d+))$/;
const PERCENT = /^(?:(?:memory-mb|vcores) ?= ?)?(\d+(?:\.\d*)?) ?%(?: ?(?:memory|cpu))?$/;

/** YARN's `4096 mb, 4 vcores`, `vcores=4, memory-mb=4096` or `50% cpu, 50% memory`, as slots. */
export const resourcesText = z.string().transform((text, context): Slots => {
  const parts = text
    .toLowerCase()
    .split(",")
    .map((part) => part.trim().replace(/\s+/g, " "));
  const percents = parts.map((part) => numberIn(part, PERCENT));
  if (percents.every((percent) => percent <= 100)) return `${scarcest(percents)}%`;

  const counts = parts.map(slotsIn);
  if (counts.every(Number.isSafeInteger)) return scarcest(counts);
  context.addIssue('expected memory and cores such as "4096 mb, 4 vcores", or a percentage');
  return z.NEVER;
});

function slotsIn(part: string): number {
  if (CORES.test(part)) return numberIn(part, CORES);
  const megabytes = numberIn(part, MEGABYTES);
  return megabytes === 0 ? 0 : Math.max(1, Math.floor(megabytes / SLOT_MEGABYTES));
}

/** NaN if the part is not of this form. */
function numberIn(part: string, form: RegExp): number {
  const match = form.exec(part);
  return Number(match?.[1] ?? match?.[2]);
}

/** Files often say `0 vcores` to mean that only memory counts. */
function scarcest(amounts: readonly number[]): number {
  return amounts.filter((amount) => amount > 0).sort((a, b) => a - b)[0] ?? 0;
}
