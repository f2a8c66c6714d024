// The commonest words, in two steps: count them, then rank them. -D top=N says how many; the default is 10.
import { type Context, defineJob, resultOf } from "tusker";
import wordCount from "./wordcount.js";

type Entry = [word: string, count: number];

// Counts are final here, so each map need only pass on its own best.
let best: Entry[] = [];

function top(entries: Entry[], { params }: Pick<Context, "params">): Entry[] {
  return entries.sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).slice(0, Number(params.top ?? 10));
}

const rank = defineJob({
  input: resultOf(wordCount),
  setup() {
    best = [];
  },
  map(entry, context: Context<null, Entry>) {
    if (best.push(entry) % 10_000 === 0) best = top(best, context);
  },
  cleanup(context) {
    for (const entry of top(best, context)) context.emit(null, entry);
  },
  reduce(_, entries, context) {
    for (const [word, count] of top([...entries], context)) context.emit(word, count);
  },
  reducers: 1,
});

export default [wordCount, rank];
