// How often each word occurs.
import { defineJob } from "tusker";

export default defineJob({
  map(line, { emit }) {
    for (const word of line.split(" ")) if (word) emit(word, 1);
  },
  combine: (a, b) => a + b,
});
