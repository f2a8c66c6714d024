// Each line of input becomes one map's worth of records, which the reducers merge and drop.
import { type Context, defineJob } from "@tusker/mapreduce-core/job";

const KEY_BYTES = 8;

/** Words from a small vocabulary, which compress about as well as prose. */
const words = Array.from({ length: 1000 }, () => Math.random().toString(36).slice(2, 9));
const prose = Array.from({ length: 1 << 19 }, () => words[Math.floor(words.length ** Math.random())]).join(
  " ",
);

export default defineJob({
  map(_, { emit, params }: Context<string, string>) {
    const valueBytes = Number(params.recordBytes) - KEY_BYTES;
    for (let left = Number(params.recordsPerMap); left > 0; left--) {
      const start = Math.floor(Math.random() * (prose.length - valueBytes));
      emit(
        Math.floor((1 + Math.random()) * 16 ** (KEY_BYTES - 1)).toString(16),
        prose.slice(start, start + valueBytes),
      );
    }
  },
  reduce() {},
});
