import { badRecordFeatures } from "./bad-records.js";
import { chainFeatures } from "./chains.js";
import { comparisonCommand } from "./compare.js";
import { entryPointFeatures } from "./entry-points.js";
import type { Feature } from "./feature.js";
import { formatFeatures } from "./formats.js";
import { orderFeatures } from "./order.js";
import { recordFeatures } from "./records.js";
import { sideDataFeatures } from "./side-data.js";

/** One file for each area. */
const areas: Record<string, readonly Feature[]> = {
  records: recordFeatures,
  chains: chainFeatures,
  "side-data": sideDataFeatures,
  "bad-records": badRecordFeatures,
  order: orderFeatures,
  formats: formatFeatures,
  "entry-points": entryPointFeatures,
};

export const command = comparisonCommand("Feature", areas, {
  largeMegabytes: "30",
  defaultRounds: 1,
}).description("Time each feature of the job API beside a plain job that does the same work.");
