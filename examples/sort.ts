// Sorts lines of `key TAB value` by key. The shuffle does all the work.
import { defineJob, keyValue } from "tusker";

export default defineJob({ input: keyValue() });
