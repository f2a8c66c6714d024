import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../../../../docs/many-machines.md", import.meta.url), "utf8");

/** The code blocks under a heading of docs/many-machines.md. */
export function blocksUnder(heading: string): string[] {
  const section = page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`The page has no section "${heading}".`);
  return Array.from(section.matchAll(/^```\w*\n(.*?)^```$/gms), ([, block]) => block!);
}
