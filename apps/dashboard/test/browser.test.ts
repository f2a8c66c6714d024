import type { Locator, Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { listenHttp } from "../../../packages/rpc/src/web/index.js";
import { fairScheduler } from "../../../packages/scheduler-fair/src/index.js";
import { attemptReport, startApi, tokenFor } from "../../cluster/test/http-api/rig.js";
import { lacksChromium, openPage } from "./browser.js";

const MARKUP = `<img src=x onerror="alert(1)"><b>&amp;`;

const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();
const card = (page: Page, name: string) => page.getByRole("region", { name });
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

async function tabTo(target: Locator) {
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(50);
    await target.page().keyboard.press("Tab");
  }
}

describe.skipIf(lacksChromium)("in Chromium", () => {
  test("a link signs in once, and leaves its secret in no address, request line or cookie", async () => {
    const { link, url, received } = await startApi();
    const signIn = link();
    const page = await openPage(signIn);
    await sees(page, "No jobs here");
    const history = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
    expect(history.entries.map((entry) => entry.url)).toEqual(["about:blank", `${url}/#/jobs`]);
    expect(received.filter((line) => !/^\/[\w./]* undefined$/.test(line))).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
    await page.reload();
    await sees(page, "No jobs here");

    await page.getByRole("button", { name: "Sign out" }).click();
    await page.goto(signIn);
    await sees(page, "That link has been used");
  });

  test("a pasted token that may only view is told so when it tries to kill", async () => {
    const { url, submit } = await startApi();
    const page = await openPage(`${url}/#/jobs?id=${(await submit(1)).jobId}`);
    await page.getByLabel("Token").fill(tokenFor("view"));
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Kill…" }).click();
    await page.getByRole("button", { name: "Kill the job" }).click();
    await sees(page.getByRole("alert"), "does not allow that");
  });

  test("a page on another port cannot act through a signed-in browser", async () => {
    const { link, url, submit, get, received } = await startApi();
    const job = `/api/jobs/${(await submit(1)).jobId}`;
    const page = await openPage(link());
    await sees(page, "Submitted");
    const other = await listenHttp({}, (_, response) => response.end("Another site"));
    onTestFinished(other.close);
    await page.goto(other.url);
    await page.evaluate(
      (to) => fetch(to, { method: "POST", mode: "no-cors", credentials: "include" }).catch(() => {}),
      `${url}${job}/kill`,
    );
    expect(received.join()).toContain(`${job}/kill`);
    expect((await get(`${job}/why`)).why).toContain("its own running tasks");
  });

  test("by keyboard alone, a job is opened, given a priority, has a log read, and is killed", async () => {
    const { link, submit, launches, beat, ended } = await startApi({ log: "hello from a map" });
    const job = await submit(3, { name: "census" });
    const running = await launches();
    const page = await openPage(link());
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await tabTo(page.getByRole("link", { name: "census" }));
    await press("Enter");
    await sees(page, "all 2 are busy");
    await tabTo(page.getByLabel("Priority"));
    await Promise.all([page.waitForResponse(/priority$/), press("ArrowUp")]);

    await tabTo(page.getByRole("button", { name: "Attempts by node" }));
    await press("ArrowDown");
    await sees(page, "Map 1 on a1 · running");
    await press("Enter");
    await sees(page.getByRole("dialog", { name: "Map 1" }), "hello from a map");
    await press("Escape");

    await tabTo(page.getByRole("button", { name: "Kill…" }));
    await press("Enter");
    await tabTo(page.getByRole("button", { name: "Kill the job" }));
    await Promise.all([page.waitForResponse(/kill$/), press("Enter")]);
    await beat(running.map((id) => attemptReport(id, { state: "killed" })));
    expect(await ended(job)).toMatchObject({ state: "KILLED", priority: "HIGH" });
    await sees(page.locator(".heading"), "Killed");
  });

  test("names, counters, failures, logs and files stay text", async () => {
    const { link, submit, launches, beat, put } = await startApi({ log: MARKUP });
    await submit(2, { name: MARKUP, user: MARKUP, queue: MARKUP, reducers: 1 });
    const [good, bad] = await launches();
    const counters = [{ group: MARKUP, name: MARKUP, value: 1 }];
    await beat([
      attemptReport(good!, { counters }),
      attemptReport(bad!, { state: "failed", failure: { message: MARKUP, culprit: "" } }),
    ]);
    await put(`/${MARKUP}`, MARKUP);
    const page = await openPage(link());
    async function staysText(within: Page | Locator) {
      await sees(within, MARKUP);
      expect(await page.locator("main img").count()).toBe(0);
    }
    await staysText(page);
    await follow(page, MARKUP);
    await staysText(card(page, "Counters"));
    await staysText(card(page, "Attempts"));
    await page.getByRole("button", { name: "Map 1", exact: true }).click();
    await staysText(card(page, "Log"));
    await page.keyboard.press("Escape");
    await follow(page, "Queues");
    await staysText(card(page, "Map slots"));
    await follow(page, "Files");
    await follow(page, MARKUP);
    await staysText(card(page, "Preview"));
  });

  test("queues, nodes, HDFS and blocks are shown, in the system's theme or the chosen one", async () => {
    const { link, submit, put } = await startApi({ scheduler: fairScheduler({}), slots: 4 });
    for (const queue of ["early", "late"]) await submit(9, { queue });
    await put("/short", Buffer.from("SEQ\0"), { replication: 5 });
    const page = await openPage(link(), { colorScheme: "dark" });
    await follow(page, "Queues");
    await sees(page.getByRole("row", { name: "early" }), "4, 2 over");
    await follow(page, "Nodes");
    await sees(page.getByRole("row", { name: "a1" }), "4 / 4");
    await follow(page, "HDFS");
    await follow(page, "/short");
    await sees(page, /53 45 51 00 +SEQ\./);
    await card(page, "Blocks").locator(".chip").nth(2).waitFor();

    const isDark = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128);
    expect(await isDark()).toBe(true);
    await page.getByLabel("Theme").selectOption("Light");
    await page.reload();
    await sees(page, "Block size");
    expect(await isDark()).toBe(false);
  });

  test("a job of 10,000 tasks is drawn whole in a small page, and any task can be found", async () => {
    const { link, submit, runMaps } = await startApi({ slots: 200 });
    await submit(10_000, { name: "large" });
    await runMaps(10_000);
    const page = await openPage(link());
    await follow(page, "large");
    await sees(card(page, "Timeline"), "No locality 10,000");
    expect(await page.locator("*").count()).toBeLessThan(1000);
    await page.getByLabel("Find attempts").fill("map 9876");
    await page.getByRole("button", { name: "Map 9876" }).click();
    await sees(page.getByRole("dialog"), "_m_009876_0");
  });
});
