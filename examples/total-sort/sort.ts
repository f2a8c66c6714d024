// Sorts lines of `key TAB value` across all parts, into MapFiles that look-up.mjs can search:
//   tusker run sort.ts pairs.tsv -o sorted --reducers 4
import { defineJob, keyValue, mapFileOutput } from "tusker";

export default defineJob({
  input: keyValue(),
  totalOrder: true,
  output: mapFileOutput({ key: "text", value: "text" }),
});
