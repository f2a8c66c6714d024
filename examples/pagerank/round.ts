// One round of PageRank. A line is a page, its rank and the pages that it links to, separated by tabs.
import { type Context, defineJob } from "tusker";

const DAMPING = 0.85;

type Page = { rank: number; links: string[] };

export default defineJob({
  map(line, { emit }: Context<string, Page | number>) {
    const [page, rank, ...links] = line.split("\t");
    emit(page!, { rank: Number(rank), links });
    for (const link of links) emit(link, Number(rank) / links.length);
  },
  reduce(page, values, { emit, count, params }) {
    let before: Page = { rank: 0, links: [] };
    let received = 0;
    for (const value of values) {
      if (typeof value === "number") received += value;
      else before = value;
    }
    const rank =
      (1 - DAMPING) / Number(params.pages) +
      DAMPING * (received + Number(params.stranded) / Number(params.pages));
    count("PageRank", "Change", Math.abs(rank - before.rank));
    // A page without links shares its rank with all pages, in the next round.
    if (before.links.length === 0) count("PageRank", "Stranded", rank);
    emit(page, [rank, ...before.links]);
  },
});
