import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { type BuiltInName, isBuiltIn, type Mapping, type SchedulerConfig } from "./config.js";

/** One kind of scheduler, as its package offers it. */
export interface Maker {
  /** The settings that it takes, as options of the same names. */
  readonly takes: readonly (keyof SchedulerConfig)[];
  make(options: Mapping): Scheduler | Promise<Scheduler>;
  readonly xml?: { readonly bytesMax: number; read(bytes: Uint8Array): XmlContent };
}

export interface XmlContent {
  readonly options: Mapping;
  readonly notApplied: readonly string[];
}

const QUEUE_SETTINGS = ["users", "userDefaults", "preemption"] as const;

const BUILT_IN_MAKERS: Record<BuiltInName, () => Promise<Maker>> = {
  fifo: async () => ({ takes: [], make: (await import("@tusker/scheduler-fifo")).fifoScheduler }),
  async fair() {
    const { fairScheduler, readAllocations, XML_BYTES_MAX } = await import("@tusker/scheduler-fair");
    return {
      takes: [
        ...QUEUE_SETTINGS,
        "pools",
        "poolDefaults",
        "allowUndeclaredPools",
        "defaultPool",
        "sizeBasedWeight",
      ],
      make: fairScheduler,
      xml: { bytesMax: XML_BYTES_MAX, read: readAllocations },
    };
  },
  async capacity() {
    const { capacityScheduler, readCapacityConfiguration, XML_BYTES_MAX } = await import(
      "@tusker/scheduler-capacity"
    );
    return {
      takes: [...QUEUE_SETTINGS, "queues", "preemptionTimeoutMs"],
      make: capacityScheduler,
      xml: { bytesMax: XML_BYTES_MAX, read: readCapacityConfiguration },
    };
  },
};

export async function makerOf(name: string, moduleFolder: string): Promise<Maker> {
  if (isBuiltIn(name)) return BUILT_IN_MAKERS[name]();
  const { loadUserScheduler } = await import("./user-module.js");
  return { takes: ["options"], make: ({ options = {} }) => loadUserScheduler(name, moduleFolder, options) };
}
