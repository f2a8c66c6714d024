import { RpcError, type ServiceHandlers } from "@tusker/rpc";
import {
  AttemptSummary,
  JobStatus,
  type JobTrackerDefinition,
  MapOutput,
  QueueStatus,
  TrackerInfo,
} from "../../generated/job_tracker.js";
import { formatJobId } from "../../ids.js";
import { clip, invalidJob } from "../errors.js";
import { checkSpec } from "../state/check-job.js";
import type { Driver, DriverParts } from "./driver.js";
import { readSplits } from "./job-files.js";
import { fit, PAGE_ITEMS_MAX, pageByKey } from "./paging.js";

/** Well under a request's default timeout. */
const WATCH_MS = 5000;
const EXPLANATION_LENGTH_MAX = 2000;

/** Every request but the heartbeat. A job is in the state until it has ended, then in the history. */
export function clientHandlers(
  { state, history, fileSystems, clock, log }: DriverParts,
  driver: Driver,
  epoch: number,
  random: () => number,
): Omit<ServiceHandlers<typeof JobTrackerDefinition>, "heartbeat"> {
  // Starting at random keeps apart the jobs of JobTrackers that start in the same millisecond.
  let sequence = Math.floor(random() * 1e9);

  return {
    newJob() {
      const { map, reduce } = state.slots;
      return { jobId: formatJobId(epoch, ++sequence), mapSlots: map, reduceSlots: reduce };
    },

    async submitJob(spec) {
      checkSpec(spec);
      const { jobId, user, queue } = spec;
      // A client that heard no answer asks again, even while its first request is being served.
      const [splits] = await Promise.allSettled([readSplits(fileSystems, spec)]);
      const ended = await history.statuses();
      const earlier = state.has(jobId) ? state.status(jobId) : ended.get(jobId);
      if (earlier) {
        if (earlier.user === user && earlier.name === spec.name && earlier.output === spec.output) return {};
        throw invalidJob(`${jobId} is the id of another job. Ask NewJob for one.`);
      }
      if (splits.status === "rejected") throw splits.reason;
      state.submit(spec, splits.value, clock.now());
      log.info({ jobId, user, queue }, "A job was submitted.");
      driver.advance();
      return {};
    },

    async watchJob({ jobId, afterVersion }) {
      await driver.watchers.until(
        jobId,
        WATCH_MS,
        () => !state.has(jobId) || state.version(jobId) > afterVersion,
      );
      return state.has(jobId) ? state.status(jobId) : history.status(jobId);
    },

    async mapOutputs({ jobId, from }) {
      await driver.watchers.until(jobId, WATCH_MS, () => state.mapOutputs(jobId, from, from + 1).length > 0);
      return { outputs: fit(state.mapOutputs(jobId, from, from + PAGE_ITEMS_MAX), MapOutput) };
    },

    async listJobs({ after }) {
      // Running jobs first, so that one that ends meanwhile is replaced rather than missed.
      const running = state.jobIds().map((jobId) => [jobId, state.status(jobId)] as const);
      const all = new Map([...running, ...(await history.statuses())]);
      const brief = Array.from(
        all.values(),
        (status): JobStatus => ({ ...status, counters: [], hotKeys: [] }),
      );
      const { page, next } = pageByKey(brief, JobStatus, ageKey, after);
      return { jobs: page, next };
    },

    async listAttempts({ jobId, after }) {
      const from = Number(after);
      if (!Number.isSafeInteger(from) || from < 0) {
        throw new RpcError("INVALID_PAGE", "`after` must be empty, or the `next` of the page before.");
      }
      const to = from + PAGE_ITEMS_MAX + 1;
      const rest = state.has(jobId)
        ? state.attempts(jobId, from, to)
        : (await history.attempts(jobId)).slice(from, to);
      const attempts = fit(rest, AttemptSummary);
      return { attempts, next: attempts.length < rest.length ? String(from + attempts.length) : "" };
    },

    listTrackers({ after }) {
      const { page, next } = pageByKey(state.trackers(), TrackerInfo, ({ node }) => node, after);
      return { trackers: page, next };
    },

    listQueues({ after }) {
      const { page, next } = pageByKey(
        state.queues(),
        QueueStatus,
        ({ name, kind }) => `${kind} ${name}`,
        after,
      );
      return { queues: page, next };
    },

    async explainJob({ jobId }) {
      if (state.has(jobId)) return { text: clip(state.explain(jobId), EXPLANATION_LENGTH_MAX) };
      return { text: `It is waiting for nothing: it has ended as ${(await history.status(jobId)).state}.` };
    },

    async killJob({ jobId }) {
      // A job that has just ended is as good as killed, but an unknown one is an error.
      if (state.has(jobId)) state.kill(jobId);
      else await history.status(jobId);
      driver.advance();
      return {};
    },

    async setPriority({ jobId, priority }) {
      if (!state.has(jobId)) {
        const ended = await history.status(jobId);
        if (ended.priority === priority) return {};
        throw new RpcError(
          "JOB_ENDED",
          `${jobId} has ended as ${ended.state}, so its priority cannot change.`,
        );
      }
      state.setPriority(jobId, priority);
      driver.advance();
      return {};
    },
  };
}

function ageKey({ submittedMs, jobId }: JobStatus): string {
  return `${String(submittedMs).padStart(16, "0")} ${jobId}`;
}
