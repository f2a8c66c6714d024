import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "@tusker/rpc";
import { daemonName, isJournalled, plannedDaemons } from "../cluster/daemons.js";
import type { ClusterFolder } from "../cluster/folder.js";
import { askLeadership } from "../cluster/leadership.js";
import { signalProcess } from "../cluster/process-identity.js";
import { type RunningDaemon, runningDaemons } from "../cluster/process-records.js";
import { clusterUp } from "../cluster/up.js";
import type { Fault } from "./faults.js";
import { type MasterTrial, timeFailOver } from "./masters.js";

/** Time for a woken master to do its harm, if it is going to. */
const WAKING_MS = 1000;

export interface Target {
  readonly folder: ClusterFolder;
  readonly transport: Transport;
  /** Only if the fault is a master's. */
  readonly trial: MasterTrial | undefined;
  /** Settles when the sort has ended. */
  readonly sorting: Promise<unknown>;
  readonly signal: AbortSignal;
}

export interface Disturbance {
  readonly victim: string;
  readonly failOverMs: number | undefined;
  readonly violations: readonly string[];
}

/** Kills or pauses a daemon, and heals the cluster. Calls `struck` at the moment of the signal. */
export async function disturb(
  target: Target,
  fault: Fault,
  run: number,
  struck: () => void,
): Promise<Disturbance> {
  const { folder, trial, signal } = target;
  const victim = await chooseVictim(target, fault);
  const isPause = fault.kind === "pause";
  const bait = isPause ? await trial?.prepareBait(run, target.sorting) : undefined;

  signalProcess(victim, isPause ? "SIGSTOP" : "SIGKILL");
  struck();
  const [failOverMs, isBaitWaiting] = await Promise.all([
    trial ? timeFailOver(trial, signal) : sleep(fault.holdMs, undefined, { signal }),
    // If it is answered, it has reached a master that is awake and right to obey.
    bait?.lay().then(
      () => false,
      () => true,
    ),
  ]);

  const violations: string[] = [];
  // The sort must do without a daemon that was killed. One that was paused may come back in the middle.
  if (isPause) signalProcess(victim, "SIGCONT");
  else await target.sorting;
  signal.throwIfAborted();
  if (bait) {
    await sleep(WAKING_MS, undefined, { signal });
    if (isBaitWaiting && (await bait.wasTaken())) violations.push(`The woken ${fault.role} obeyed an order.`);
    if ((await activeDaemons(target, fault)).length > 1) violations.push(`Both ${fault.role}s are active.`);
  }
  const running = new Set(runningDaemons(folder).map(daemonName));
  for (const name of plannedDaemons(folder.description()).map(daemonName)) {
    const wasKilled = !isPause && name === daemonName(victim);
    if (!running.has(name) && !wasKilled) violations.push(`The ${name} stopped by itself.`);
  }
  await clusterUp(folder, {});
  return { victim: daemonName(victim), failOverMs, violations };
}

async function chooseVictim(target: Target, fault: Fault): Promise<RunningDaemon> {
  // On an overloaded machine, the masters may be changing places by themselves.
  if (target.trial) await target.trial.probe();
  const candidates = await activeDaemons(target, fault);
  if (candidates.length === 0) throw new Error(`No ${fault.role} was active.`);
  return candidates[Math.floor(fault.choice * candidates.length)]!;
}

async function activeDaemons({ folder, transport }: Target, { role }: Fault): Promise<RunningDaemon[]> {
  const daemons = runningDaemons(folder).filter((daemon) => daemon.role === role);
  daemons.sort((a, b) => a.node.localeCompare(b.node));
  if (!isJournalled(role)) return daemons;
  const states = await Promise.all(daemons.map((daemon) => askLeadership(transport, daemon)));
  return daemons.filter((_, at) => states[at] === "active");
}
