import { fifoScheduler } from "@tusker/scheduler-fifo";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import {
  dealJobs,
  describeRun,
  formatCsv,
  formatHtml,
  formatTable,
  generateTrace,
  simulate,
} from "../src/index.js";

const MARKUP = "</text></svg><script>alert(1)</script>";

function run(scheduler: string, jobs = 10) {
  const trace = dealJobs(generateTrace({ jobs, mapsMax: 20 }), 2, [MARKUP, "plain"]);
  return describeRun({ scheduler, placement: "match" }, simulate(trace, { scheduler: fifoScheduler() }));
}

test("the page has its plots, fetches nothing, and keeps names as text", async () => {
  const { document } = parseHTML(await formatHtml([run(MARKUP)], MARKUP));
  expect(document.querySelectorAll("figure")).toHaveLength(4);
  expect(document.querySelectorAll("script, link, [src], [href]")).toHaveLength(0);
  expect(document.querySelector("td")!.textContent).toBe(MARKUP);
});

test("a run without jobs is still reported", async () => {
  const empty = run("fifo", 0);
  expect(formatTable([empty.row])).not.toMatch(/NaN|null/);
  expect(await formatHtml([empty], "")).not.toMatch(/NaN/);
});

test("a name in the CSV is never a formula", () => {
  const [header, line] = formatCsv([run("@acme/policy").row]).split("\n");
  expect(header).toMatch(/^scheduler,placement,jobs,maps,nodeLocal,rackLocal,offRack,meanResponseS,/);
  expect(line).toMatch(/^'@acme\/policy,match,10,/);
});
