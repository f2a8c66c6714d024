import { readFileSync } from "node:fs";
import { Registry } from "prom-client";
import { expect, test } from "vitest";
import { apiRoutes } from "../../src/http-api/app.js";
import { BODY_BYTES_MAX, JSON_DEPTH_MAX } from "../../src/http-api/input.js";
import { METRIC_NAMES } from "../../src/http-api/routes/metrics.js";
import { SignInDesk } from "../../src/http-api/sign-in.js";
import { startApi, tokenFor } from "./rig.js";

const docsPage = (name: string) =>
  readFileSync(new URL(`../../../../docs/${name}.md`, import.meta.url), "utf8");

test("the docs list exactly the API's routes, what each needs, its metrics and its limits", async () => {
  const page = docsPage("api");
  const documented = [...page.matchAll(/^\| `([A-Z]+ \S+)` +\| (\w+)/gm)].map(
    ([, route, needs]) => `${route} ${needs}`,
  );
  const routes = apiRoutes((await startApi()).options, new Registry());
  expect(documented.sort()).toEqual(
    routes.map(({ method, path, needs }) => `${method} ${path} ${needs}`).sort(),
  );
  for (const name of METRIC_NAMES) expect(page).toContain(`\`${name}\``);
  expect(docsPage("limits")).toContain(`${BODY_BYTES_MAX / 1024} KB of JSON, nested ${JSON_DEPTH_MAX} deep`);
});

test("every route needs a good token, and each kind of token opens only its own", async () => {
  const { options, send, submit, get } = await startApi();
  const { jobId } = await submit(1);
  const opens = {
    read: "files",
    write: "files",
    monitor: "monitor",
    signIn: "signIn",
    view: "files monitor view",
  } as const;
  for (const { method, path, needs } of apiRoutes(options, new Registry())) {
    const status = async (token: string) =>
      (await send(method, path.replace(":jobId", jobId), { token })).status;
    for (const token of ["", "guess", `${tokenFor("operate")}x`, tokenFor("operate", 1)])
      expect(await status(token), path).toBe(401);
    for (const [rights, needsMet] of Object.entries(opens))
      expect((await status(tokenFor(rights as never))) === 403, `${rights} ${path}`).toBe(
        !needsMet.includes(needs),
      );
  }
  expect(await get(`/api/jobs/${jobId}`)).toMatchObject({ state: "RUNNING", priority: "NORMAL" });
});

test("a request from another site, or under another name, is refused even with a token", async () => {
  const { send, url } = await startApi();
  const status = async (path: string, headers: object) => (await send("GET", path, { headers })).status;
  for (const path of ["/", "/api/jobs"]) {
    for (const origin of ["http://127.0.0.1:1", "https://other.test", "null"])
      expect(await status(path, { origin })).toBe(403);
    for (const host of ["rebound.test", "127.0.0.1.rebound.test"])
      expect(await status(path, { host })).toBe(403);
    expect(await status(path, { origin: url })).toBe(200);
    expect(await status(path, { host: "localhost:8080", origin: "http://localhost:8080" })).toBe(200);
  }
});

test("pages, replies and refusals all forbid framing, sniffing, caching and scripts from elsewhere", async () => {
  const { send } = await startApi();
  for (const [path, token] of [["/", ""], ["/api/jobs", ""], ["/api/jobs"]])
    expect((await send("GET", path!, { token })).headers).toMatchObject({
      "content-security-policy": expect.stringMatching(
        /default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
      ),
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "cache-control": "no-store",
    });
});

test("a ticket signs in once, and not at all with another master or a daemon that started after it was made", () => {
  const dashboard = "https://m1:7405";
  const ticket = {
    rights: "signIn",
    user: "ann",
    id: "one",
    dashboard,
    expiresMs: 1000 + 3_600_000,
  } as const;
  const desk = new SignInDesk(dashboard, ({ rights }) => rights, 0);
  expect(desk.redeem(ticket, 2000).token).toBe("operate");
  expect(() => desk.redeem(ticket, 3000)).toThrow("has been used");
  expect(() => new SignInDesk("https://m2:7405", String, 0).redeem(ticket, 3000)).toThrow(`for ${dashboard}`);
  expect(() => new SignInDesk(dashboard, String, 2500).redeem(ticket, 3000)).toThrow("restarted");
});
