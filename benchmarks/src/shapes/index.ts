import { comparisonCommand } from "../features/compare.js";
import { dataShapes } from "./data.js";
import { jobShapes } from "./jobs.js";

export const command = comparisonCommand(
  "Shape",
  { data: dataShapes, jobs: jobShapes },
  { largeMegabytes: "100", defaultRounds: 2 },
).description("Time unusual data and jobs, each beside an ordinary one of the same size.");
