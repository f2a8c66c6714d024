import { counterLabel, type JobStatus } from "@tusker/mapreduce-core";
import { PRIORITIES } from "@tusker/mapreduce-core/scheduler";
import type { Log } from "@tusker/rpc";
import { z } from "zod";
import { count, oneOf } from "../../config/values.js";
import { allJobs } from "../../job/pages.js";
import { bodyOf, queryOf } from "../input.js";
import type { Masters } from "../masters.js";
import { type Call, get, type Route } from "../route.js";
import type { AttemptPage, Job, JobDetail, JobPage, Why } from "../types.js";

const LIST_QUERY = z.strictObject({
  state: oneOf("RUNNING", "SUCCEEDED", "FAILED", "KILLED").optional(),
  limit: count(1, 1000).default(100),
  after: z.string().optional(),
});
const ATTEMPTS_QUERY = z.strictObject({ after: z.string().default("") });
const PRIORITY_BODY = z.strictObject({ priority: oneOf(...PRIORITIES) });

export function jobRoutes({ jobTracker }: Masters, log: Log): Route[] {
  const jobIn = (call: Call): { jobId: string } => ({ jobId: call.req.param("jobId")! });
  const current = async (call: Call): Promise<JobDetail> =>
    detailOf(await jobTracker.watchJob({ ...jobIn(call), afterVersion: 0 }));

  return [
    get("/api/jobs", "view", async (call) => {
      const query = queryOf(call, LIST_QUERY);
      return pageOf(await allJobs(jobTracker), query);
    }),
    get("/api/jobs/:jobId", "view", current),
    get("/api/jobs/:jobId/why", "view", async (call): Promise<Why> => {
      return { why: (await jobTracker.explainJob(jobIn(call))).text };
    }),
    get("/api/jobs/:jobId/attempts", "view", async (call): Promise<AttemptPage> => {
      const { attempts, next } = await jobTracker.listAttempts({
        ...jobIn(call),
        ...queryOf(call, ATTEMPTS_QUERY),
      });
      return { attempts, next: next || null };
    }),
    {
      method: "POST",
      path: "/api/jobs/:jobId/kill",
      needs: "operate",
      async answer(call) {
        await jobTracker.killJob(jobIn(call));
        log.info({ ...jobIn(call), user: call.var.claims.user }, "A job was told to stop.");
        return current(call);
      },
    },
    {
      method: "PUT",
      path: "/api/jobs/:jobId/priority",
      needs: "operate",
      async answer(call) {
        const change = { ...jobIn(call), ...(await bodyOf(call, PRIORITY_BODY)) };
        await jobTracker.setPriority(change);
        log.info({ ...change, user: call.var.claims.user }, "A job's priority was set.");
        return current(call);
      },
    },
  ];
}

export function countByState(jobs: readonly JobStatus[]): JobPage["counts"] {
  const counts = { RUNNING: 0, SUCCEEDED: 0, FAILED: 0, KILLED: 0 };
  for (const { state } of jobs) counts[state]++;
  return counts;
}

/** Newest first. Paging by a key stays right while jobs come and go. */
function pageOf(
  oldestFirst: readonly JobStatus[],
  { state, limit, after }: z.infer<typeof LIST_QUERY>,
): JobPage {
  const keyOf = ({ submittedMs, jobId }: JobStatus): string =>
    `${String(submittedMs).padStart(16, "0")}-${jobId}`;
  const rest = oldestFirst
    .filter((job) => (!state || job.state === state) && (!after || keyOf(job) < after))
    .reverse();
  return {
    jobs: rest.slice(0, limit).map(briefOf),
    counts: countByState(oldestFirst),
    next: rest.length > limit ? keyOf(rest[limit - 1]!) : null,
  };
}

function briefOf(status: JobStatus): Job {
  const { jobId, name, user, queue, priority, state, output, submittedMs, finishedMs, failure } = status;
  const phases = { maps: status.maps!, reduces: status.reduces! };
  return { jobId, name, user, queue, priority, state, output, submittedMs, finishedMs, ...phases, failure };
}

function detailOf(status: JobStatus): JobDetail {
  const counters = status.counters.map((counter) => ({ ...counter, label: counterLabel(counter) }));
  return { ...briefOf(status), counters, hotKeys: status.hotKeys };
}
