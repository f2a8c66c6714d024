// Compares two word counts with no sort or shuffle, since both are already sorted and partitioned alike:
//   tusker run wordcount.ts old/ -o old-counts --reducers 4
//   tusker run wordcount.ts new/ -o new-counts --reducers 4
//   tusker run map-side-join.ts before=old-counts after=new-counts
import { defineJoin, keyValue, source } from "tusker";

const counts = source(keyValue(), ([word, count], { emit }) => emit(word, Number(count)));

export default defineJoin({
  inputs: { before: counts, after: counts },
  type: "outer",
  presorted: true,
  reduce(word, { before: [before = 0], after: [after = 0] }, { emit }) {
    if (after !== before) emit(word, after - before);
  },
});
