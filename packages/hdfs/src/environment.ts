import { type Clock, type Log, silentLog, systemClock } from "@tusker/rpc";
import type { Random } from "./random.js";

/** What a test or a simulator replaces. */
export interface Environment {
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}

export const REAL_ENVIRONMENT: Environment = { clock: systemClock, random: Math.random, log: silentLog };
