import { z } from "zod";
import type { JobLimit } from "./policy.js";
import { named } from "./wording.js";

/** Options or a file that no scheduler can be made from. The message says where, and why. */
export class SchedulerConfigError extends Error {
  override readonly name = "SchedulerConfigError";
  readonly code = "SCHEDULER_CONFIG";
}

export const countSchema = z.int("expected a whole number").min(0, "expected 0 or more");
export const amountSchema = z.number("expected a number").min(0, "expected 0 or more");

const userSettings = z.strictObject({ maxRunningJobs: countSchema.optional() });

/** Limits on a user's jobs over all queues: options that every scheduler of queues takes. */
export const userOptions = z.strictObject({
  users: z.record(z.string(), userSettings).default({}),
  userDefaults: userSettings.default({}),
});

export function limitOnUser(user: string, { users, userDefaults }: z.output<typeof userOptions>): JobLimit {
  return {
    scope: named("user", user),
    maxRunningJobs: users[user]?.maxRunningJobs ?? userDefaults.maxRunningJobs,
  };
}

/** Checks options against their schema, and fills in the defaults. */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options, { error: unknownSetting });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new SchedulerConfigError(`${path.join(".") || "Scheduler options"}: ${message}.`);
}

function unknownSetting(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const known = Object.keys(issue.inst.shape).join(", ");
  return `there is no setting ${JSON.stringify(issue.keys[0])}; choose from ${known}`;
}
