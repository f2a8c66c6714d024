import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { DEFAULT_JOB_TRACKER_SETTINGS } from "@tusker/mapreduce-core/job-tracker";
import {
  type ClusterModel,
  completeModel,
  dealJobs,
  describeRun,
  formatCsv,
  formatHtml,
  formatTable,
  generateTrace,
  type Run,
  readTrace,
  simulate,
} from "@tusker/simulator";
import type { Config } from "../config/config.js";
import { loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import { createScheduling } from "../schedulers/create.js";
import { writeStdout } from "../stdout.js";
import type { SimFlags } from "./command.js";
import { configFor, loadContenders, placementNamed } from "./contenders.js";

const DEFAULT_USERS = 20;
const DEFAULT_QUEUES = ["a", "b", "c"];

export async function sim(source: string, flags: SimFlags): Promise<void> {
  const shorthands = (["nodes", "racks", "users", "seed"] as const).map((name) => ({
    name: `sim.${name}`,
    value: flags[name],
    origin: `--${name}`,
  }));
  const config = await loadConfig(flags, { shorthands });
  const { users = DEFAULT_USERS, seed = 1 } = config.sim ?? {};
  const model = modelOf(config);
  const placementNames = flags.placement ?? [
    config.scheduler?.placement ?? DEFAULT_JOB_TRACKER_SETTINGS.placement,
  ];
  const placements = placementNames.map((name) => ({ name, settings: placementNamed(name) }));
  const contenders = await loadContenders(flags.compare, config.scheduler);

  const jobs = source === "generated" ? generateTrace(config.sim, model) : await readTrace(source);
  const queues = flags.queues ?? contenders.find(({ queues }) => queues.length > 0)?.queues ?? DEFAULT_QUEUES;
  const trace = dealJobs(jobs, users, queues);

  const runs: Run[] = [];
  for (const contender of contenders) {
    for (const { name, settings } of placements) {
      const { scheduler, placement } = await createScheduling(configFor(contender, trace));
      const simulation = simulate(trace, {
        scheduler,
        placement: { ...placement, ...settings },
        model,
        seed,
      });
      const { refusals } = simulation;
      if (refusals.length > 0) {
        process.stderr.write(
          `tusker: ${contender.name} refused ${refusals.length} jobs, first ${refusals[0]}\n`,
        );
      }
      runs.push(describeRun({ scheduler: contender.name, placement: name }, simulation, model));
    }
  }

  const rows = runs.map(({ row }) => row);
  const setting =
    `${basename(source)}: ${trace.length} jobs on ${model.nodes} nodes in ${model.racks} racks, ` +
    `each with ${model.mapSlots} map and ${model.reduceSlots} reduce slots. Seed ${seed}.`;
  if (flags.html !== undefined) {
    await mkdir(dirname(flags.html), { recursive: true });
    await writeFile(flags.html, await formatHtml(runs, setting));
  }
  if (flags.json) await writeStdout(`${JSON.stringify(rows, null, 2)}\n`);
  else await writeStdout(flags.csv ? formatCsv(rows) : `${setting}\n\n${formatTable(rows)}`);
}

function modelOf({ sim, tracker, hdfs }: Config): ClusterModel {
  const model = completeModel({ ...tracker, ...hdfs, ...sim });
  if (model.racks > model.nodes) {
    throw new UsageError(`${model.nodes} nodes cannot fill ${model.racks} racks. Lower --racks.`);
  }
  return model;
}
