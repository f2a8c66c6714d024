import { PLACEMENTS } from "@tusker/mapreduce-core/job-tracker";
import { writePlot } from "../harness/index.js";
import { SCHEDULER_NAMES } from "./contenders.js";

export interface Hit {
  readonly panel: string;
  readonly scheduler: string;
  readonly placement: string;
  /** A fraction. */
  readonly nodeLocal: number;
}

export function plotHits(path: string, all: readonly Hit[]): Promise<void> {
  const hits = all.filter(({ placement }) => (PLACEMENTS as readonly string[]).includes(placement));
  const panels = [...new Set(hits.map(({ panel }) => panel))];
  const position = { x: "nodeLocal", y: "placement", fx: "scheduler", fy: "panel" };
  return writePlot(path, (Plot) => ({
    width: 900,
    height: 70 + 70 * panels.length,
    marginLeft: 50,
    marginRight: 170,
    marginBottom: 40,
    x: {
      label: "Node-local maps (%)",
      percent: true,
      domain: [0, 125],
      ticks: [0, 50, 100],
      labelAnchor: "center",
    },
    y: { domain: PLACEMENTS, label: null, tickSize: 0 },
    fx: { domain: SCHEDULER_NAMES, label: null },
    fy: { domain: panels, label: null, padding: 0.2 },
    color: { domain: PLACEMENTS, range: ["#e15759", "#f0a202", "#2f5fd0"] },
    marks: [
      Plot.barX(hits, { ...position, fill: "placement" }),
      Plot.text(hits, {
        ...position,
        text: ({ nodeLocal }) => (100 * nodeLocal).toFixed(1),
        textAnchor: "start",
        dx: 4,
      }),
    ],
  }));
}
