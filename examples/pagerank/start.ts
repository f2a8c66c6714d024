// Turns lines of `FROM TO` into the lines that a round reads, each page with a rank of 0.
import { type Context, defineJob } from "tusker";

export default defineJob({
  map(line, { emit }: Context<string, string | null>) {
    const [from, to] = line.trim().split(/\s+/);
    if (!from || !to) return;
    emit(from, to);
    emit(to, null);
  },
  reduce(page, links, { emit, count }) {
    count("PageRank", "Pages");
    emit(page, [0, ...new Set([...links].filter((link) => link !== null))]);
  },
});
