import type { VNode } from "preact";
import type { JobDetail, JobState, Phase, Why } from "#api";
import { duration, elapsed, moment, number, percent, words } from "../format.js";
import { link } from "../links.js";
import { useApi } from "../live.js";
import { Badge, Meter, Tile, toneOf } from "../parts/figures.js";
import { Facts, Heading, Loaded, Notice } from "../parts/layout.js";
import { Actions } from "./actions.js";
import { Attempts } from "./attempts.js";
import { Counters, HotKeys } from "./counters.js";

const HDFS = "hdfs://";

export function JobView({ id }: { readonly id: string }): VNode {
  const path = `jobs/${encodeURIComponent(id)}`;
  return <Loaded live={useApi<JobDetail>(path)}>{(job) => <Details job={job} path={path} />}</Loaded>;
}

function Details({ job, path }: { readonly job: JobDetail; readonly path: string }): VNode {
  const { state, output } = job;
  const isRunning = state === "RUNNING";
  const isBrowsable = state === "SUCCEEDED" && output.startsWith(`${HDFS}/`);
  return (
    <>
      <Heading title={job.name || job.jobId}>
        <Badge state={state} />
        {isRunning && <Actions job={job} path={path} />}
      </Heading>
      <Facts
        of={{
          Id: job.jobId,
          User: job.user,
          Queue: job.queue,
          Priority: !isRunning && words(job.priority),
          Submitted: moment(job.submittedMs),
          Time: duration(elapsed(job.submittedMs, job.finishedMs)),
          Output: isBrowsable ? (
            <a href={link("files", { path: output.slice(HDFS.length) })}>{output}</a>
          ) : (
            output
          ),
        }}
      />
      {job.failure && <Notice tone="bad">{job.failure}</Notice>}
      {isRunning && <Wait path={path} />}
      <div class="tiles">
        <Progress label="Maps" phase={job.maps} state={state} />
        {job.reduces.total > 0 && <Progress label="Reduces" phase={job.reduces} state={state} />}
      </div>
      <HotKeys keys={job.hotKeys} />
      <Attempts job={job} path={path} />
      <Counters counters={job.counters} />
    </>
  );
}

function Wait({ path }: { readonly path: string }): VNode {
  return <Notice tone="info">{useApi<Why>(`${path}/why`).data?.why ?? "…"}</Notice>;
}

function Progress({
  label,
  phase,
  state,
}: {
  readonly label: string;
  readonly phase: Phase;
  readonly state: JobState;
}): VNode {
  const { total, finished, running, failed, progress } = phase;
  const parts = [
    `${number(finished)} of ${number(total)} finished`,
    running > 0 && `${number(running)} running`,
    failed > 0 && `${number(failed)} left out`,
  ];
  return (
    <Tile label={label} value={percent(progress)}>
      <Meter fraction={progress} tone={toneOf(state)}>
        {parts.filter(Boolean).join(", ")}
      </Meter>
    </Tile>
  );
}
