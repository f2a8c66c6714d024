import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { type Log, RpcError } from "@tusker/rpc";
import { Hono, type MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { Histogram, Registry } from "prom-client";
import { authenticate, authorize, type CheckToken, refuseOtherSites } from "./access.js";
import { BlockChecker } from "./block-checker.js";
import { describeFailure } from "./errors.js";
import { limitBody } from "./input.js";
import type { Masters } from "./masters.js";
import type { Call, Environment, Route } from "./route.js";
import { clusterRoutes } from "./routes/cluster.js";
import { fileRoutes } from "./routes/files.js";
import { jobRoutes } from "./routes/jobs.js";
import { metricsRoute } from "./routes/metrics.js";
import { taskLogRoute } from "./routes/task-logs.js";
import type { SignInDesk } from "./sign-in.js";

export interface ApiOptions {
  readonly masters: Masters;
  readonly checkToken: CheckToken;
  readonly signIn: SignInDesk;
  /** As in its URL. */
  readonly hostName: string;
  /** Holds the built dashboard. */
  readonly pagesFolder: string;
  readonly log: Log;
}

/** The same for every cluster, and all that is served without a token: a browser must get them to send one. */
const PAGES = {
  "/": ["index.html", "text/html"],
  "/main.js": ["main.js", "text/javascript"],
  "/main.css": ["main.css", "text/css"],
  "/icon.svg": ["icon.svg", "image/svg+xml"],
} as const;

const [SELF, NONE] = [["'self'"], ["'none'"]];
const SECURE_HEADERS = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    // The browser then refuses to turn any string into markup.
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: NONE,
  },
});

export function apiRoutes({ masters, signIn, log }: ApiOptions, ownMetrics: Registry): Route[] {
  const checker = new BlockChecker(masters.hdfs);
  return [
    ...jobRoutes(masters, log),
    taskLogRoute(masters),
    ...clusterRoutes(masters, checker),
    ...fileRoutes(masters),
    metricsRoute(masters, checker, ownMetrics),
    {
      method: "POST",
      path: "/api/sessions",
      needs: "signIn",
      answer: (call) => signIn.redeem(call.var.claims, Date.now()),
    },
  ];
}

export function createApi(options: ApiOptions): RequestListener {
  const ownMetrics = new Registry();
  const app = new Hono<Environment>();
  app.use(timeRequests(ownMetrics), SECURE_HEADERS, (call, next) => {
    call.header("Cache-Control", "no-store");
    refuseOtherSites(call.env.incoming.headers, options.hostName);
    return next();
  });

  for (const [path, [file, type]] of Object.entries(PAGES)) {
    const headers = { "Content-Type": `${type}; charset=utf-8` };
    app.get(path, async (call) => call.body(await readFile(join(options.pagesFolder, file)), 200, headers));
  }

  app.use((call, next) => {
    const { incoming, outgoing } = call.env;
    call.set("claims", authenticate(incoming.headers, options.checkToken));
    if (incoming.headers.expect) outgoing.writeContinue();
    return limitBody(call, next);
  });
  for (const { method, path, needs, answer } of apiRoutes(options, ownMetrics)) {
    app.on(method, path, async (call) => {
      authorize(call.var.claims, needs);
      const reply = await answer(call);
      return reply instanceof Response ? reply : call.json(reply);
    });
  }

  const fail = (error: Error, call: Call): Response => {
    const { status, body } = describeFailure(error);
    if (status === 500) options.log.error({ err: error, route: routePath(call, -1) }, "A request failed.");
    return call.json(body, status, status === 401 ? { "WWW-Authenticate": "Bearer" } : {});
  };
  app.onError(fail);
  app.notFound((call) =>
    fail(new RpcError("NOT_FOUND", "The API has no such method and path. See docs/api.md."), call),
  );
  return getRequestListener(app.fetch);
}

/** By the route's pattern, never its path, so callers cannot add series. */
function timeRequests(registry: Registry): MiddlewareHandler {
  const seconds = new Histogram({
    name: "tusker_http_request_duration_seconds",
    help: "Requests to the API and the dashboard.",
    labelNames: ["route", "status"],
    buckets: [0.01, 0.1, 1, 10],
    registers: [registry],
  });
  return async (call, next) => {
    const end = seconds.startTimer({ route: routePath(call, -1) });
    await next();
    end({ status: call.res.status });
  };
}
