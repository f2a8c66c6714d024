import type { Daemon } from "../cluster/daemons.js";
import type { Seeded } from "./seeded.js";

const ROLES = ["nats", "etcd", "namenode", "jobtracker", "datanode", "tasktracker"] as const;
/** Long enough for the others to give up on the victim. */
const HOLD_MS = { least: 3000, spread: 3000 };

export interface Fault {
  readonly role: Daemon["role"];
  readonly kind: "kill" | "pause";
  /** Which of the role's daemons, as a fraction of their number. Of masters, only the active one counts. */
  readonly choice: number;
  /** When it strikes, as a fraction of an undisturbed sort's time. */
  readonly moment: number;
  /** How long it lasts at least, unless it is a master's: that lasts until the standby has taken over. */
  readonly holdMs: number;
}

/** Each round of six runs hits every role, and two rounds hit each in both ways. Runs count from 1. */
export function faultOf(random: Seeded, run: number): Fault {
  const round = Math.floor((run - 1) / ROLES.length);
  const rank = (role: string): number => random.fraction(`rank ${round} ${role}`);
  const role = ROLES.toSorted((a, b) => rank(a) - rank(b))[(run - 1) % ROLES.length]!;
  return {
    role,
    kind: (round + random.below(`kind ${role}`, 2)) % 2 === 0 ? "kill" : "pause",
    choice: random.fraction(`choice ${run}`),
    // An undisturbed sort ends with a wait for its process, when there is little left to disturb.
    moment: 0.8 * random.fraction(`moment ${run}`),
    holdMs: HOLD_MS.least + random.below(`hold ${run}`, HOLD_MS.spread),
  };
}
