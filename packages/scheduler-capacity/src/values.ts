import { countSchema, numberText } from "@tusker/scheduler-queues";
import { z } from "zod";
import { factorSchema, percentSchema } from "./options.js";

/** Hadoop writes -1 for a limit that does not apply. */
function orUnlimited(schema: z.ZodNumber): z.ZodType<number | undefined, string> {
  return numberText.transform((value) => (value === -1 ? undefined : value)).pipe(schema.optional());
}

export const countText = orUnlimited(countSchema);
export const percentText = orUnlimited(percentSchema);

/** `Infinity` for -1, which must stay apart from a factor that is not set: Hadoop makes that 1. */
export const factorText = orUnlimited(factorSchema).transform((factor) => factor ?? Infinity);

export function userLimitFactor(written = 1): number | undefined {
  return written === Infinity ? undefined : written;
}

export const namesText = z.string().transform((text) =>
  text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean),
);

/** A limit for the whole cluster, scaled to a part of it. A small queue still gets one job. */
export function scaled(limit: number, percent: number): number {
  return Math.max(1, Math.ceil((limit * percent) / 100));
}
