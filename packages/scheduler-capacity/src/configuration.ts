import { parseXml, SchedulerConfigError, type XmlOptions } from "@tusker/scheduler-queues";
import { readHadoop1 } from "./hadoop1.js";
import type { CapacityOptions } from "./options.js";
import { Properties } from "./properties.js";
import { readYarn } from "./yarn.js";

/**
 * Reads a `capacity-scheduler.xml` of Hadoop 1 or of YARN, with Hadoop's defaults for what it leaves
 * out. Throws a `SchedulerConfigError` that names the line or the queue.
 */
export function readCapacityConfiguration(source: string | Uint8Array): XmlOptions<CapacityOptions> {
  const properties = new Properties(parseXml(source, "configuration"));
  const options = readYarn(properties) ?? readHadoop1(properties);
  if (options) return { options, notApplied: properties.notApplied() };
  const remedy = "Set yarn.scheduler.capacity.root.queues, or mapred.capacity-scheduler.queue.NAME.capacity.";
  throw new SchedulerConfigError(`The file declares no queues. ${remedy}`);
}
