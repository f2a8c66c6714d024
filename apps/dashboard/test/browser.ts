import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export const lacksChromium = !executablePath && !process.env.TUSKER_REQUIRE_CHROMIUM;
if (lacksChromium) console.warn("Skipping the dashboard's browser tests: there is no `chromium` on PATH.");

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A page in a new profile. The test fails if it throws, or breaks its content security policy. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  if (!executablePath) throw new Error("There is no `chromium` on PATH.");
  browser ??= chromium.launch({ executablePath, args: FLAGS });
  const context = await (await browser).newContext(options);
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on(
    "console",
    (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
  );
  await page.goto(url);
  return page;
}
