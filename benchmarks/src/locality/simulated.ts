import {
  COMPARABLE_PLACEMENTS,
  completeModel,
  dealJobs,
  generateTrace,
  readTrace,
  type Summary,
  simulate,
  summarise,
  type Trace,
} from "@tusker/simulator";
import { note, printTable } from "../harness/index.js";
import { percent, QUEUES, SCHEDULERS, type SchedulerName, USERS } from "./contenders.js";
import type { Hit } from "./plot.js";

type PlacementName = keyof typeof COMPARABLE_PLACEMENTS;
const PLACEMENT_NAMES = Object.keys(COMPARABLE_PLACEMENTS) as PlacementName[];

const HEADINGS = [
  "Node-local",
  "Small jobs local",
  "Small jobs' wait (s)",
  "Mean response (s)",
  "Simulated in (s)",
];

interface Result extends Summary {
  readonly tookS: number;
}

function measure(
  trace: Trace,
  nodes: number,
  scheduler: SchedulerName,
  placement: PlacementName,
  seed: number,
): Result {
  note(`${nodes} nodes, ${scheduler}, ${placement}`);
  const model = completeModel({ nodes });
  const startMs = performance.now();
  const { jobs } = simulate(dealJobs(trace, USERS, QUEUES), {
    scheduler: SCHEDULERS[scheduler](),
    placement: COMPARABLE_PLACEMENTS[placement],
    model,
    seed,
  });
  return { ...summarise(jobs, nodes * model.mapSlots), tookS: (performance.now() - startMs) / 1000 };
}

function cells({ nodeLocal, maps, smallJobLocal, smallJobWaitS, meanResponseS, tookS }: Result): string[] {
  return [
    percent(nodeLocal / maps),
    percent(smallJobLocal!),
    smallJobWaitS!.toFixed(3),
    meanResponseS!.toFixed(2),
    tookS.toFixed(1),
  ];
}

/** Every scheduler with every placement, on the SWIM trace if there is one. */
export async function compareAll(
  schedulers: readonly SchedulerName[],
  path: string | undefined,
  nodes: number,
  seed: number,
): Promise<Hit[]> {
  const trace = path === undefined ? generateTrace({ seed }, { nodes }) : await readTrace(path);
  const runs = schedulers.flatMap((scheduler) =>
    PLACEMENT_NAMES.map((placement) => ({
      scheduler,
      placement,
      ...measure(trace, nodes, scheduler, placement, seed),
    })),
  );
  const workload = `${path === undefined ? "Generated" : "Trace"}, ${nodes} nodes`;
  console.log(`${workload}:\n`);
  printTable(
    ["Scheduler", "Placement", ...HEADINGS],
    runs.map((run) => [run.scheduler, run.placement, ...cells(run)]),
    2,
  );
  return runs.flatMap(({ scheduler, placement, nodeLocal, maps, smallJobLocal }) => [
    { panel: `${workload}: all maps`, scheduler, placement, nodeLocal: nodeLocal / maps },
    { panel: `${workload}: small jobs`, scheduler, placement, nodeLocal: smallJobLocal! },
  ]);
}

/** The placements under Fair, on new workloads from light to heavy. */
export function compareLoads(seed: number): void {
  const rows = [100, 600].flatMap((nodes) =>
    [0.1, 0.5, 0.9].flatMap((load) => {
      const trace = generateTrace({ load, seed }, { nodes });
      return PLACEMENT_NAMES.map((placement) => [
        `${nodes} nodes, load ${load}`,
        placement,
        ...cells(measure(trace, nodes, "fair", placement, seed)),
      ]);
    }),
  );
  console.log("Generated workloads under Fair:\n");
  printTable(["Cluster", "Placement", ...HEADINGS], rows, 2);
}
