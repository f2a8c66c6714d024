import type { VNode } from "preact";
import type { Job, JobPage, JobState, Phase } from "#api";
import { type Query, withQuery } from "../api.js";
import { duration, elapsed, moment, number, words } from "../format.js";
import { link } from "../links.js";
import { useApi } from "../live.js";
import { Badge, Meter, toneOf } from "../parts/figures.js";
import { Heading, Loaded } from "../parts/layout.js";
import { type Column, PageLinks, Table } from "../parts/table.js";

const STATES: readonly JobState[] = ["RUNNING", "SUCCEEDED", "FAILED", "KILLED"];

const COLUMNS: readonly Column<Job>[] = [
  [
    "Job",
    ({ jobId, name }) => (
      <>
        <a href={link("jobs", { id: jobId })}>{name || jobId}</a>
        <small>{jobId}</small>
      </>
    ),
    "wide",
  ],
  ["State", ({ state }) => <Badge state={state} />],
  ["Maps", ({ maps, state }) => progressOf(maps, state)],
  ["Reduces", ({ reduces, state }) => progressOf(reduces, state)],
  [
    "User",
    ({ user, queue }) => (
      <>
        {user}
        {queue && <small>in {queue}</small>}
      </>
    ),
  ],
  ["Priority", ({ priority }) => words(priority)],
  ["Submitted", ({ submittedMs }) => moment(submittedMs)],
  ["Time", ({ submittedMs, finishedMs }) => duration(elapsed(submittedMs, finishedMs)), "figure"],
];

export function JobsView({ query: { state, after } }: { readonly query: Query }): VNode {
  const live = useApi<JobPage>(withQuery("jobs", { state, after }));
  return (
    <>
      <Heading title="Jobs">
        <nav class="filters" aria-label="States">
          <a href={link("jobs")} aria-current={!state}>
            All
          </a>
          {STATES.map((each) => (
            <a key={each} href={link("jobs", { state: each })} aria-current={each === state}>
              {words(each)} <b>{live.data && number(live.data.counts[each])}</b>
            </a>
          ))}
        </nav>
      </Heading>
      <Loaded live={live}>
        {({ jobs, next }) => (
          <div class="card">
            <Table
              rows={jobs}
              columns={COLUMNS}
              keyOf={({ jobId }) => jobId}
              empty={
                <>
                  No jobs here. <code>tusker run JOB INPUT</code> starts one.
                </>
              }
            />
            <PageLinks after={after} next={next} to={(after) => link("jobs", { state, after })} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function progressOf({ total, finished, progress }: Phase, state: JobState): VNode | string {
  if (total === 0) return "–";
  return <Meter fraction={progress} tone={toneOf(state)}>{`${number(finished)} / ${number(total)}`}</Meter>;
}
