import * as Plot from "@observablehq/plot";
import { max } from "d3-array";
import { type Profile, SIZE_CLASSES, type Use } from "../profile.js";
import type { Run, RunLabel } from "../runs.js";

export interface Figure {
  readonly title: string;
  readonly note: string;
  /** Undefined if there is nothing to draw. */
  readonly plot: Plot.PlotOptions | undefined;
}

const WIDTH = 1040;
const PANEL_HEIGHT = 130;
/** A fixed colour and dash for each, since their lines often lie on one another. */
const PLACEMENT_STYLES = new Map([
  ["greedy", { colour: "#e15759", dash: "none" }],
  ["delay", { colour: "#f0a202", dash: "none" }],
  ["delay-instant", { colour: "#59a14f", dash: "2,5" }],
  ["match", { colour: "#2f5fd0", dash: "8,5" }],
]);

export function figures(runs: readonly Run[]): Figure[] {
  const pointsOf = <Point>(pick: (profile: Profile) => readonly Point[]): (Point & RunLabel)[] =>
    runs.flatMap(({ row: { scheduler, placement }, profile }) =>
      pick(profile).map((point) => ({ ...point, scheduler, placement })),
    );
  const placements = [...new Set(runs.map(({ row }) => row.placement))];
  const schedulers = [...new Set(runs.map(({ row }) => row.scheduler))];
  const base = { width: WIDTH, marginLeft: 50, marginBottom: 40, fx: { domain: schedulers, label: null } };
  const colours = placements.map((name) => PLACEMENT_STYLES.get(name)?.colour ?? "gray");
  const byPlacement = { ...base, height: 300, color: { domain: placements, range: colours, legend: true } };

  const lines = (points: readonly RunLabel[], x: string, y: string): Plot.Markish[] =>
    placements.map((name) =>
      Plot.line(
        points.filter(({ placement }) => placement === name),
        {
          x,
          y,
          fx: "scheduler",
          stroke: "placement",
          strokeWidth: 2,
          strokeDasharray: PLACEMENT_STYLES.get(name)?.dash ?? "none",
        },
      ),
    );

  const overTime = (
    points: (Use & RunLabel)[],
    mark: (options: Plot.AreaYOptions) => Plot.Markish,
  ): Plot.PlotOptions => {
    const [unit, unitS] = max(points, ({ atS }) => atS)! > 3 * 3600 ? ["Hours", 3600] : ["Minutes", 60];
    return {
      ...base,
      height: 70 + PANEL_HEIGHT * placements.length,
      marginRight: 80,
      x: { label: unit, ticks: 6 },
      y: { label: "Slots in use (%)", percent: true, grid: true, ticks: 3 },
      fy: { domain: placements, label: null, padding: 0.15 },
      color: { type: "categorical", legend: true },
      marks: [mark({ x: ({ atS }) => atS / unitS, y: "share", fx: "scheduler", fy: "placement" })],
    };
  };

  const locality = pointsOf((profile) => profile.locality);
  const responses = pointsOf((profile) => profile.responses).filter(({ seconds }) => seconds > 0);
  const shares = pointsOf((profile) => profile.queueShares);
  const utilisation = pointsOf((profile) => profile.utilisation);
  const rows = runs.map(({ row }) => row);
  const anyPreempted = rows.some(({ preempted }) => preempted > 0);

  return [
    {
      title: "Locality by job size",
      note: "Maps that ran on a node that holds their block.",
      plot: {
        ...byPlacement,
        x: { type: "point", domain: SIZE_CLASSES, label: "Maps in the job" },
        y: { label: "Node-local (%)", percent: true, domain: [0, 100], grid: true },
        marks: [
          lines(locality, "size", "nodeLocal"),
          Plot.dot(locality, { x: "size", y: "nodeLocal", fx: "scheduler", fill: "placement" }),
        ],
      },
    },
    {
      title: "Response times",
      note: "Jobs that ended within a given time of their submission. Further left is better.",
      plot: {
        ...byPlacement,
        x: { type: "log", label: "Seconds", ticks: 4 },
        y: { label: "Jobs (%)", percent: true, grid: true },
        marks: lines(responses, "seconds", "fraction"),
      },
    },
    {
      title: "Each queue's share over time",
      note: "Of the cluster's map slots, stacked, and averaged over periods of the run.",
      plot: overTime(shares, (options) => Plot.areaY(shares, { ...options, fill: "series", curve: "step" })),
    },
    {
      title: "Utilisation",
      note: "Of the map slots and of the reduce slots, averaged over the same periods.",
      plot: overTime(utilisation, (options) =>
        Plot.lineY(utilisation, { ...options, stroke: "series", strokeWidth: 1 }),
      ),
    },
    {
      title: "Preempted work",
      note: anyPreempted
        ? "Slot time that attempts had used when they were killed."
        : "No attempt was preempted.",
      plot: anyPreempted
        ? {
            ...byPlacement,
            x: { domain: placements, label: null },
            y: { label: "Slot-seconds", grid: true, tickFormat: "s" },
            marks: [Plot.barY(rows, { x: "placement", y: "preemptedS", fx: "scheduler", fill: "placement" })],
          }
        : undefined,
    },
  ];
}
