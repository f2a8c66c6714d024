import type { Run } from "../runs.js";
import { SMALL_JOB_MAPS_MAX } from "../summary.js";
import { tableCells } from "./table.js";

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tusker simulation</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: white; max-width: 1040px; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 0 }
p { color: #57606a; margin: 0.25rem 0 0.75rem }
figure { margin: 0 }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
td { white-space: nowrap }
th, td { padding: 0.3rem 0.6rem; text-align: right; border-bottom: 1px solid #d8dee4 }
tr > :nth-child(-n + 2) { text-align: left }
</style>
</head>
<body><h1>Tusker simulation</h1></body>
</html>`;

const TABLE_NOTE =
  `Small jobs have up to ${SMALL_JOB_MAPS_MAX} maps; their wait lasts until their last map starts. ` +
  "A response lasts from a job's submission to its end.";

/** One page with no scripts and nothing to fetch. `setting` says what was simulated. */
export async function formatHtml(runs: readonly Run[], setting: string): Promise<string> {
  const [{ parseHTML }, { plot }, { figures }] = await Promise.all([
    import("linkedom"),
    import("@observablehq/plot"),
    import("./plots.js"),
  ]);
  const { document } = parseHTML(PAGE);
  // Strings become text nodes, so no name from a trace can become markup.
  const element = (tag: string, ...children: unknown[]): unknown => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const tableRows = tableCells(runs.map(({ row }) => row)).map((cells, line) =>
    element("tr", ...cells.map((cell) => element(line === 0 ? "th" : "td", cell))),
  );
  document.body.append(element("p", setting), element("table", ...tableRows), element("p", TABLE_NOTE));
  for (const figure of figures(runs)) {
    document.body.append(element("h2", figure.title), element("p", figure.note));
    if (figure.plot) document.body.append(plot({ ...figure.plot, document }));
  }
  return `${document}\n`;
}
