import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Attempt, AttemptPage, Job } from "#api";
import { call, withQuery } from "../api.js";
import { bytes, duration, elapsed, percent } from "../format.js";
import { useLive } from "../live.js";
import { Badge } from "../parts/figures.js";
import { Card, Loaded } from "../parts/layout.js";
import { type Column, PagedTable } from "../parts/table.js";
import { AttemptDialog } from "./attempt-dialog.js";
import { CATEGORIES, titleOf } from "./categories.js";
import { Timeline } from "./timeline.js";

const timeOf = ({ startedMs, finishedMs }: Attempt): number => elapsed(startedMs, finishedMs);

const SELECTIONS: Readonly<Record<string, (attempts: readonly Attempt[]) => readonly Attempt[]>> = {
  "All, in order": (attempts) => attempts,
  "Slowest first": (attempts) => attempts.toSorted((a, b) => timeOf(b) - timeOf(a)),
  Running: (attempts) => attempts.filter(({ state }) => state === "running"),
  Failed: (attempts) => attempts.filter(({ state }) => state === "failed"),
  Killed: (attempts) => attempts.filter(({ state }) => state === "killed"),
  Speculative: (attempts) => attempts.filter(({ speculative }) => speculative),
};

interface Listed {
  readonly attempts: readonly Attempt[];
  readonly open: (attemptId: string) => void;
}

export function Attempts({ job, path }: { readonly job: Job; readonly path: string }): VNode {
  const live = useLive(path, (signal) => allAttempts(path, signal), job.state === "RUNNING");
  const [openId, open] = useState("");
  const opened = live.data?.find(({ attemptId }) => attemptId === openId);
  return (
    <Loaded live={live}>
      {(attempts) => (
        <>
          {attempts.length > 0 && <Timeline attempts={attempts} open={open} />}
          <AttemptTable attempts={attempts} open={open} />
          {opened && <AttemptDialog attempt={opened} onClose={() => open("")} />}
        </>
      )}
    </Loaded>
  );
}

async function allAttempts(path: string, signal: AbortSignal): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: AttemptPage = await call(withQuery(`${path}/attempts`, { after }), { signal });
    attempts.push(...page.attempts);
    after = page.next;
  }
  return attempts;
}

function AttemptTable({ attempts, open }: Listed): VNode {
  const [selection, select] = useState(Object.keys(SELECTIONS)[0]!);
  const [search, setSearch] = useState("");
  const rows = useMemo(() => {
    const matches = (attempt: Attempt): boolean =>
      `${titleOf(attempt)} ${attempt.node} ${attempt.attemptId}`.toLowerCase().includes(search.toLowerCase());
    return SELECTIONS[selection]!(attempts.filter(matches));
  }, [attempts, selection, search]);
  const controls = (
    <div class="actions">
      <input
        type="search"
        aria-label="Find attempts"
        placeholder="Task, node or id"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <select
        aria-label="Show"
        value={selection}
        onChange={({ currentTarget }) => select(currentTarget.value)}
      >
        {Object.keys(SELECTIONS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  );
  return (
    <Card title="Attempts" aside={controls}>
      <PagedTable
        key={`${selection} ${search}`}
        rows={rows}
        columns={columnsFor(open)}
        keyOf={({ attemptId }) => attemptId}
        empty="No attempts to show."
      />
    </Card>
  );
}

function columnsFor(open: Listed["open"]): Column<Attempt>[] {
  return [
    [
      "Task",
      (attempt) => (
        <button type="button" class="link" onClick={() => open(attempt.attemptId)}>
          {titleOf(attempt)}
        </button>
      ),
    ],
    [
      "State",
      ({ state, speculative }) => (
        <>
          <Badge state={state} /> {speculative && <Badge state="speculative" />}
        </>
      ),
    ],
    ["Node", ({ node }) => node],
    ["Locality", ({ locality }) => (locality === "none" ? "–" : CATEGORIES[locality])],
    ["Input", ({ kind, inputBytes }) => (kind === "map" ? bytes(inputBytes) : "–"), "figure"],
    ["Progress", ({ progress }) => percent(progress), "figure"],
    ["Time", (attempt) => duration(timeOf(attempt)), "figure"],
    ["Status", ({ failure, status }) => <span class="clipped">{failure || status}</span>, "wide"],
  ];
}
