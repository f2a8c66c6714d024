import { fairScheduler } from "@tusker/scheduler-fair";
import { expect, test, vi } from "vitest";
import { attemptReport, startApi } from "./rig.js";

test("jobs come newest first, in pages, and by state", async () => {
  const { submit, get, send, ended } = await startApi({ slots: 0 });
  const jobs = [await submit(1), await submit(1), await submit(1)];
  const ids = jobs.map(({ jobId }) => jobId).reverse();
  const first = await get("/api/jobs?limit=2");
  const second = await get(`/api/jobs?limit=2&after=${first.next}`);
  expect([...first.jobs, ...second.jobs].map(({ jobId }) => jobId)).toEqual(ids);
  expect(second.next).toBeNull();

  await send("POST", `/api/jobs/${ids[1]}/kill`);
  await ended(jobs[1]!);
  expect(await get("/api/jobs?state=killed")).toMatchObject({
    jobs: [{ jobId: ids[1] }],
    counts: { RUNNING: 2, KILLED: 1 },
  });
  const late = await send("PUT", `/api/jobs/${ids[1]}/priority`, { body: '{"priority":"LOW"}' });
  expect(late).toMatchObject({ status: 409, body: { error: { code: "JOB_ENDED" } } });
});

test("a job shows its counters, attempts and wait, and takes a new priority", async () => {
  const { submit, launches, beat, get, send, logged } = await startApi({ slots: 1 });
  const path = `/api/jobs/${(await submit(3)).jobId}`;
  const [attemptId] = await launches();
  await beat([attemptReport(attemptId!, { counters: [{ group: "mine", name: "ODD", value: 7 }] })]);
  const job = await get(path);
  expect(job.maps).toMatchObject({ total: 3, finished: 1, running: 1 });
  expect(job.counters).toContainEqual({ group: "mine", name: "ODD", label: "ODD", value: 7 });
  expect(await get(`${path}/why`)).toEqual({ why: expect.stringContaining("all 1 are busy") });
  expect(await get(`${path}/attempts`)).toMatchObject({
    attempts: [{ attemptId, state: "succeeded", node: "a1", speculative: false }, { state: "running" }],
    next: null,
  });
  expect((await send("PUT", `${path}/priority`, { body: '{"priority":"high"}' })).body.priority).toBe("HIGH");
  expect(logged.join()).toContain('"priority":"HIGH","user":"ann"');
});

test("a task's log is cut to its end", async () => {
  const { submit, launches, get } = await startApi({ log: "one\ntwo\nthree\n" });
  await submit(1);
  const path = `/api/attempts/${await launches()}/log`;
  expect(await get(path)).toEqual({ text: "one\ntwo\nthree\n", skippedBytes: 0 });
  expect(await get(`${path}?tail=8`)).toEqual({ text: "o\nthree\n", skippedBytes: 6 });
});

test.for([
  ["FIFO", undefined, [null, null]],
  ["Fair", fairScheduler({ pools: { b: { weight: 3 } } }), [1, 3]],
] as const)("queues under %s show what they hold and are due", async ([, scheduler, shares]) => {
  const { submit, get } = await startApi({ ...(scheduler && { scheduler }), slots: 4 });
  for (const queue of ["a", "b"]) await submit(10, { queue });
  const { slots, queues } = await get("/api/queues");
  expect(slots).toEqual({ map: { used: 4, total: 4 }, reduce: { used: 0, total: 1 } });
  expect(queues.filter(({ kind }) => kind === "map")).toMatchObject([
    { name: "a", running: 4, demand: 10, share: shares[0], ceiling: null },
    { name: "b", running: 0, demand: 10, share: shares[1] },
  ]);
});

test("without a JobTracker, the cluster is not ready, and the rest is still reported", async () => {
  const { daemon, get, send } = await startApi();
  const nodes = async () => (await get("/api/nodes")).racks.flatMap(({ nodes }) => nodes);
  expect(await nodes()).toContainEqual(
    expect.objectContaining({ node: "a1", taskTracker: expect.objectContaining({ state: "healthy" }) }),
  );
  expect(await send("GET", "/health/ready")).toMatchObject({ status: 200, body: { ready: true } });
  expect((await send("GET", "/metrics")).text).toContain('tusker_slots{kind="map"} 2');

  await daemon.close();
  expect(await send("GET", "/health/ready")).toMatchObject({
    status: 503,
    body: { problems: ["No JobTracker answers."] },
  });
  expect((await send("GET", "/health/live")).status).toBe(200);
  expect((await send("GET", "/api/jobs")).status).toBe(503);
  expect((await get("/api/nodes")).unanswered).toEqual(["jobtracker"]);
  expect((await nodes()).map(({ dataNode }) => dataNode.state)).toEqual(["live", "live", "live"]);
  const { text } = await send("GET", "/metrics");
  expect(text).toContain('tusker_master_up{role="jobtracker"} 0');
  expect(text).toContain('tusker_datanodes{state="live"} 3');
  expect(text).not.toContain("tusker_slots");
});

test("neither queue names nor requests can add series without bound", async () => {
  const { submit, send } = await startApi({ slots: 0 });
  for (let n = 0; n < 110; n++) await submit(1, { queue: `q"${n}` });
  for (const path of ["/api/jobs/odd", "/odd"]) await send("GET", path);
  const { text } = await send("GET", "/metrics");
  expect(text.match(/^tusker_queue_slots_used\{queue="q\\"\d+",/gm)).toHaveLength(100);
  expect(text).toContain('route="/api/jobs/:jobId",status="404"');
  expect(text).not.toContain("odd");
});

test("HDFS's health names the files that lack replicas, and is not checked anew for each caller", async () => {
  const { put, get, files } = await startApi();
  const fsck = vi.spyOn(files.fs, "fsck");
  await put("/whole", "abc");
  await put("/short", "abc", { replication: 5 });
  const [health] = await Promise.all([get("/api/hdfs"), get("/api/hdfs")]);
  expect(health).toMatchObject({
    liveNodes: 3,
    blocks: 2,
    check: { files: 2, underReplicatedBlocks: 1, unhealthyFiles: [{ path: "/short" }] },
  });
  expect(fsck).toHaveBeenCalledOnce();
});

test("a check of blocks that gives no answer does not make the NameNode look down", async () => {
  const { send, files } = await startApi();
  vi.spyOn(files.fs, "fsck").mockImplementation(() => {
    throw new Error("No answer.");
  });
  const { text } = await send("GET", "/metrics");
  expect(text).toContain('tusker_master_up{role="namenode"} 1');
  expect(text).toContain("tusker_hdfs_blocks 0");
  expect(text).not.toContain("tusker_hdfs_missing_blocks");
});

test("folders and blocks come in pages, and a preview is bounded", async () => {
  const { put, get } = await startApi();
  for (const name of ["a", "b &?#%é", "c"]) await put(`/d/${name}`);
  const first = await get("/api/files?path=/d&limit=2");
  expect(first).toMatchObject({ entry: { isDirectory: true }, next: "b &?#%é" });
  expect(await get(`/api/files?path=/d&after=${encodeURIComponent(first.next)}`)).toMatchObject({
    children: [{ path: "/d/c" }],
    next: null,
  });

  await put("/big", "0123456789".repeat(5000), { blockSize: 20_480 });
  const { blocks, next } = await get("/api/files/blocks?path=/big&limit=2");
  expect(blocks.map(({ offset, replicas }) => [offset, replicas.length])).toEqual([
    [0, 3],
    [20_480, 3],
  ]);
  expect(await get(`/api/files/blocks?path=/big&after=${next}`)).toMatchObject({
    blocks: [{ offset: 40_960 }],
    next: null,
  });
  expect(await get("/api/files/preview?path=/big")).toMatchObject({ length: 32_768, encoding: "utf8" });
  expect(await get("/api/files/preview?path=/big&offset=49997")).toMatchObject({ content: "789" });
  await put("/bytes", Buffer.from([0, 255]));
  expect(await get("/api/files/preview?path=/bytes")).toMatchObject({ encoding: "hex", content: "00ff" });
});

test("a wrong request is told what is wrong", async () => {
  const { submit, send } = await startApi();
  const job = `/api/jobs/${(await submit(1)).jobId}`;
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
  const chunked = { "transfer-encoding": "chunked" };
  for (const [path, status, message, body, headers] of [
    ["/api/jobs?limit=0", 400, "query.limit: a whole number, from 1 to 1000"],
    ["/api/jobs?limt=1", 400, "limt"],
    ["/api/jobs/job_1_0001", 404, "There is no job"],
    [`${job}/attempts?after=x`, 400, "`after` must be"],
    ["/api/attempts/..%2Fx/log", 404, "no such attempt"],
    ["/api/files?path=relative", 400, "query.path"],
    ["/api/files?path=/none", 404, "No such file"],
    ["/api/files/preview?path=/", 400, "Is a directory"],
    ["/api/files/preview?path=/x&length=2MB", 400, "at most 1MB"],
    ["/api/none", 404, "no such method and path"],
    [`${job}/priority`, 400, "must be JSON", "{"],
    [`${job}/priority`, 400, "one of VERY_HIGH", '{"priority":"soon"}'],
    [`${job}/priority`, 400, "nested at most 16 deep", nested(8000)],
    [`${job}/priority`, 413, "at most 16384 bytes", " ".repeat(16_385)],
    [`${job}/priority`, 413, "at most 16384 bytes", " ".repeat(16_385), chunked],
  ] as const) {
    const reply = await send(body ? "PUT" : "GET", path, { body, headers });
    expect([reply.status, reply.body.error.message], path).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  }
});
