import { request } from "node:http";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { listenHttp, signToken, verifyToken } from "@tusker/rpc/web";
import { onTestFinished } from "vitest";
import { TestCluster } from "../../../../packages/hdfs/test/cluster.js";
import { start } from "../../../../packages/mapreduce-core/test/job-tracker/daemon-rig.js";
import { attemptReport } from "../../../../packages/mapreduce-core/test/job-tracker/story.js";
import { DASHBOARD_FOLDER } from "../../src/entries.js";
import { type ApiOptions, createApi } from "../../src/http-api/app.js";
import { SignInDesk, signInLink } from "../../src/http-api/sign-in.js";
import type { TokenClaims } from "../../src/token/cluster-tokens.js";

export { attemptReport };

const KEY = "a key for tests";
const issue = (claims: TokenClaims) => signToken(KEY, claims);

export const tokenFor = (rights: TokenClaims["rights"], expiresMs = Date.now() + 3_600_000) =>
  issue({ user: "ann", rights, expiresMs });

/** The API in front of a real JobTracker and a real HDFS. The test plays the one TaskTracker. */
export async function startApi({
  scheduler,
  slots = 2,
  log = "",
}: {
  scheduler?: Scheduler;
  slots?: number;
  log?: string;
} = {}) {
  const [jobs, files] = [
    await start(scheduler && { scheduler }, slots),
    await TestCluster.start({ nodes: 3 }),
  ];
  const logged: string[] = [];
  const note = (...entry: unknown[]) => void logged.push(JSON.stringify(entry));
  const trackerStreams = {
    async *exchange() {
      for (const line of log.split(/(?<=\n)/)) yield Buffer.from(line);
    },
  };
  const received: string[] = [];
  const { url, close } = await listenHttp({}, (incoming, outgoing) => {
    received.push(`${incoming.url} ${incoming.headers.referer}`);
    api(incoming, outgoing);
  });
  onTestFinished(close);
  const options = {
    masters: { jobTracker: jobs.client, hdfs: files.fs, trackerStreams },
    checkToken: (token) => verifyToken(KEY, token, Date.now()),
    signIn: new SignInDesk(url, issue, Date.now()),
    hostName: "127.0.0.1",
    pagesFolder: DASHBOARD_FOLDER,
    log: { info: note, warn: note, error: note },
  } as ApiOptions;
  const api = createApi(options);

  /** Not `fetch`, which would not let a test choose its `Host`. */
  function send(method: string, path: string, { token = tokenFor("operate"), body = "", headers = {} } = {}) {
    return new Promise<{ status: number; text: string; body; headers }>((resolve, reject) => {
      const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
      const sent = request(url + path, { method, headers: all, agent: false }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const { statusCode, headers } = response;
        resolve({ status: statusCode!, text, body: text.startsWith("{") && JSON.parse(text), headers });
      });
      sent.on("error", reject).end(body);
    });
  }

  return {
    ...jobs,
    files,
    options,
    url,
    logged,
    received,
    send,
    get: async (path: string) => (await send("GET", path)).body,
    put: (path: string, content: string | Buffer = "", layout = {}) =>
      files.fs.write(path, [Buffer.from(content)], layout),
    link: () => signInLink(url, issue, "ann", Date.now()),

    /** Runs the maps of the only job but its last few, which are left running. */
    async runMaps(total: number) {
      let running = await jobs.launches();
      for (let started = running.length; started < total; started += running.length) {
        const orders = await jobs.beat(running.map((id) => attemptReport(id)));
        running = orders.flatMap((order) => (order.$case === "launch" ? order.value.attemptId : []));
      }
    },
  };
}
