import type { VNode } from "preact";
import type { Query } from "./api.js";
import { JobView } from "./job/job.js";
import { link, type Place } from "./links.js";
import { ThemeSwitch } from "./parts/theme-switch.js";
import { endSession } from "./session.js";
import { FilesView } from "./views/files.js";
import { HdfsView } from "./views/hdfs.js";
import { JobsView } from "./views/jobs.js";
import { NodesView } from "./views/nodes.js";
import { QueuesView } from "./views/queues.js";

const VIEWS = new Map<string, readonly [title: string, view: (query: Query) => VNode]>([
  [
    "jobs",
    ["Jobs", (query) => (query.id ? <JobView key={query.id} id={query.id} /> : <JobsView query={query} />)],
  ],
  ["queues", ["Queues", () => <QueuesView />]],
  ["nodes", ["Nodes", () => <NodesView />]],
  ["hdfs", ["HDFS", () => <HdfsView />]],
  ["files", ["Files", ({ path = "/", after }) => <FilesView key={path} path={path} after={after} />]],
]);

export function App({ view, query }: Place): VNode {
  const current = VIEWS.has(view) ? view : "jobs";
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="icon.svg" alt="" width={24} height={24} /> Tusker
        </span>
        <nav aria-label="Views">
          {Array.from(VIEWS, ([name, [title]]) => (
            <a key={name} href={link(name)} aria-current={name === current && "page"}>
              {title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
        <button type="button" class="quiet" onClick={() => endSession()}>
          Sign out
        </button>
      </header>
      <main>{VIEWS.get(current)![1](query)}</main>
    </>
  );
}
