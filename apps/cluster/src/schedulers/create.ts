import type { PlacementSettings } from "@tusker/mapreduce-core/job-tracker";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { errorMessage } from "@tusker/rpc";
import { readHead } from "../config/read-head.js";
import { UsageError } from "../errors.js";
import type { Mapping, SchedulerConfig } from "./config.js";
import { type Maker, makerOf, type XmlContent } from "./makers.js";

export interface Scheduling {
  readonly scheduler: Scheduler;
  readonly placement: Partial<PlacementSettings>;
  /** One line for each setting, and each thing in the file, that has no effect. */
  readonly notApplied: readonly string[];
  /** The declared queues or pools that take jobs, by their full names. */
  readonly queues: readonly string[];
}

/** Keeps the report of any file within one message. */
const NOT_APPLIED_SHOWN_MAX = 200;

const PLACEMENT_SETTINGS = [
  "placement",
  "offerIntervalMs",
  "localityDelayMs",
  "rackBytesPerS",
  "offRackBytesPerS",
  "congestionMs",
] as const;

/** Makes a new scheduler as configured, reading its file or module afresh. Throws a `UsageError` if it cannot. */
export async function createScheduling(config: SchedulerConfig = {}): Promise<Scheduling> {
  const { name = "fifo", moduleFolder = process.cwd(), file, ...settings } = config;
  const maker = await makerOf(name, moduleFolder);
  const used: readonly string[] = [...maker.takes, ...PLACEMENT_SETTINGS];
  const unused = Object.keys(settings).filter((key) => !used.includes(key));
  if (file && !maker.xml) unused.push("file");
  const inline = pick(config, maker.takes);

  try {
    const fromFile = file ? await readXml(file, maker, inline) : undefined;
    const options = { ...fromFile?.options, ...inline };
    return {
      scheduler: await maker.make(options),
      queues: leavesOf(options) ?? [],
      placement: pick(config, PLACEMENT_SETTINGS),
      notApplied: [
        // A duration's option ends in its unit, and its setting does not.
        ...unused.map(
          (key) => `scheduler.${key.replace(/Ms$/, "")} is not applied: the scheduler is ${name}.`,
        ),
        ...abridged(fromFile?.notApplied ?? []).map((line) => `${file}: ${line}`),
      ],
    };
  } catch (cause) {
    const source = file && maker.xml ? ` from ${file}` : "";
    throw new UsageError(`Cannot set up the scheduler ${name}${source}. ${errorMessage(cause)}`, { cause });
  }
}

export function printNotApplied(lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(`tusker: ${line}\n`);
}

/** Undefined for a queue that is a leaf itself. */
function leavesOf({ pools, queues = pools }: Mapping): string[] | undefined {
  if (queues === undefined) return undefined;
  return Object.entries(queues as Record<string, Mapping>).flatMap(
    ([name, child]) => leavesOf(child)?.map((leaf) => `${name}.${leaf}`) ?? [name],
  );
}

async function readXml(file: string, { xml }: Maker, inline: Mapping): Promise<XmlContent | undefined> {
  if (!xml) return undefined;
  const content = xml.read(await readHead(file, xml.bytesMax));
  const declaredTwice = ["pools", "queues"].find((key) => key in inline);
  if (declaredTwice) throw new Error(`Set scheduler.file or scheduler.${declaredTwice}, not both.`);
  return content;
}

function abridged(lines: readonly string[]): string[] {
  const shown = lines.slice(0, NOT_APPLIED_SHOWN_MAX).map((line) => line.slice(0, 1000));
  return lines.length > shown.length
    ? [...shown, `${lines.length - shown.length} more are not applied.`]
    : shown;
}

function pick<Key extends keyof SchedulerConfig>(
  config: SchedulerConfig,
  keys: readonly Key[],
): Pick<SchedulerConfig, Key> {
  const picked: Pick<SchedulerConfig, Key> = {} as Pick<SchedulerConfig, Key>;
  for (const key of keys) if (key in config) picked[key] = config[key];
  return picked;
}
