import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type * as ObservablePlot from "@observablehq/plot";

/**
 * Writes a self-contained SVG. `describe` is handed the library, which is slow to import.
 * Label series with text marks or facets: a legend, title or caption would make the plot HTML.
 */
export async function writePlot(
  path: string,
  describe: (plot: typeof ObservablePlot) => ObservablePlot.PlotOptions,
): Promise<void> {
  const [Plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
  const { document } = parseHTML("<html></html>");
  const svg = Plot.plot({ style: { background: "white", color: "black" }, ...describe(Plot), document });
  if (svg.localName !== "svg") throw new Error(`${path} would be HTML: drop its legend, title or caption.`);
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${svg.outerHTML}\n`);
}
