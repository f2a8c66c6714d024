import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { get as httpsGet } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunningServer } from "@tusker/rpc/programs";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { entriesOf, journalContract, readTexts } from "../../rpc/test/journal-contract.js";
import { EtcdJournal } from "../src/index.js";
import { Members } from "../src/members.js";
import { createEtcdCredential, planEtcdMembers, startEtcdMember } from "../src/server/index.js";

const root = await mkdtemp(join(tmpdir(), "tusker-etcd-"));
const credential = await createEtcdCredential();
const members = await planEtcdMembers(["a", "b", "c"]);
const servers = members.map(({ clientUrl }) => clientUrl);
const running: RunningServer[] = [];
const eventually = <Result>(check: () => Promise<Result>) => vi.waitFor(check, { timeout: 60_000 });

async function start(at: number) {
  const { name } = members[at]!;
  running[at] = await startEtcdMember({ folder: join(root, name), name, members, credential });
}

beforeAll(async () => {
  for (const at of members.keys()) await start(at);
});
afterAll(async () => {
  await Promise.all(running.map((server) => server.stop("SIGKILL")));
  await rm(root, { recursive: true });
});

function newJournal() {
  const name = randomUUID();
  return (options = {}) => {
    const journal = new EtcdJournal({ name, servers, credential, ...options });
    onTestFinished(() => journal.close());
    return journal;
  };
}

async function statusOf(server: string) {
  const member = new Members({ servers: [server], credential });
  return member
    .call<{ header: { member_id: string }; leader: string; dbSizeInUse: string }>("maintenance/status", {})
    .finally(() => member.close());
}

const leader = () =>
  eventually(async () => {
    const statuses = await Promise.all(servers.map(statusOf));
    const at = statuses.findIndex(({ header, leader }) => header.member_id === leader);
    expect(at).not.toBe(-1);
    return at;
  });

const large = () => randomBytes(1_500_000).toString("hex");

/** Puts `instead` in the place of the `nth` request from now. */
function intercept(nth: number, instead: (send: () => Promise<unknown>) => Promise<unknown>) {
  const { call } = Members.prototype;
  let calls = 0;
  const spy = vi.spyOn(Members.prototype, "call").mockImplementation(function (this: Members, ...request) {
    const send = () => call.apply(this, request);
    return ++calls === nth ? instead(send) : send();
  });
  onTestFinished(() => spy.mockRestore());
}

journalContract("EtcdJournal", async () => newJournal());

test("an append larger than etcd's requests is read back whole, and one that breaks off leaves nothing", async () => {
  const journal = newJournal()();
  const texts = [large(), "", "small"];
  intercept(3, () => Promise.reject(new Error("crashed")));
  await expect(journal.append(0, entriesOf(large(), "x", "y"))).rejects.toThrow("crashed");
  expect(await readTexts(journal)).toEqual([]);
  await journal.append(0, entriesOf(...texts));
  expect(await readTexts(journal)).toEqual(texts);
});

test("a long journal is read page after page", async () => {
  const journal = newJournal()();
  const texts = Array.from({ length: 260 }, (_, at) => `${at}`);
  for (const [at, text] of texts.entries()) await journal.append(at, entriesOf(text));
  expect(await readTexts(journal, 1)).toEqual(texts.slice(1));
});

test("an append whose answer was lost learns that it won, and a rival with the same entry that it lost", async () => {
  const open = newJournal();
  intercept(1, async (send) => {
    await send();
    await expect(open().append(0, entriesOf(""))).rejects.toMatchObject({ code: "JOURNAL_CONFLICT" });
    return send();
  });
  await open().append(0, entriesOf(""));
  expect(await readTexts(open())).toEqual([""]);
});

test("trimming frees the space", async () => {
  const journal = newJournal()();
  const bytesInUse = async () => Number((await statusOf(servers[0]!)).dbSizeInUse);
  const ofOtherTests = await bytesInUse();
  await journal.append(0, entriesOf(large()));
  await eventually(async () => expect(await bytesInUse()).toBeGreaterThan(ofOtherTests + 2_700_000));
  const before = await bytesInUse();
  await journal.trim(1);
  let sequence = 1;
  await eventually(async () => {
    // etcd counts its free pages when it writes.
    await journal.append(sequence++, entriesOf(""));
    expect(await bytesInUse()).toBeLessThan(before - 2_500_000);
  });
});

test("a journal can begin at a later number, but only once", async () => {
  const journal = newJournal()();
  await journal.beginAt(7);
  await journal.append(7, entriesOf("a"));
  await journal.beginAt(3);
  expect(await readTexts(journal, 7)).toEqual(["a"]);
  await expect(readTexts(journal, 6)).rejects.toMatchObject({ code: "JOURNAL_TRIMMED" });
});

test("neither the client port nor the peer port answers without the credential", async () => {
  const other = await createEtcdCredential();
  await leader();
  for (const url of [members[0]!.clientUrl, members[0]!.peerUrl]) {
    const ask = ({ certificate: cert, key }: Partial<typeof credential>) =>
      once(httpsGet(`${url}/version`, { ca: credential.certificate, cert, key, agent: false }), "response");
    expect((await ask(credential))[0].resume().statusCode).toBe(200);
    await expect(ask({})).rejects.toThrow();
    await expect(ask(other)).rejects.toThrow();
  }
});

test("an address without TLS is refused", () => {
  expect(() => newJournal()({ servers: ["http://127.0.0.1:2379"] })).toThrow(/Use https/);
});

test.each(["SIGKILL", "SIGSTOP"])(
  "racing writers each win only their own entries through the leader's %s",
  async (signal) => {
    const open = newJournal();
    const victim = await leader();
    const won: string[] = [];
    async function write(writer: number) {
      const journal = open({ servers: [...servers.slice(writer), ...servers.slice(0, writer)] });
      for (let at = 0; at < 30; at++) {
        if (at === 10 && writer === victim) process.kill(running[victim]!.pid, signal);
        await journal.append(at, entriesOf(`${at} ${writer}`)).then(
          () => won.push(`${at} ${writer}`),
          (error) => expect(error).toMatchObject({ code: "JOURNAL_CONFLICT" }),
        );
      }
    }
    await Promise.all([...servers.keys()].map(write));
    if (signal === "SIGSTOP") process.kill(running[victim]!.pid, "SIGCONT");
    else await running[victim]!.stop().then(() => start(victim));

    expect(won).toHaveLength(30);
    for (const server of servers)
      expect((await readTexts(open({ servers: [server] }))).sort()).toEqual(won.sort());
  },
);

test("without a majority nothing is acknowledged or read, and closing ends the wait", async () => {
  const open = newJournal();
  await Promise.all(running.slice(1).map((server) => server.stop("SIGKILL")));
  const journal = open({ timeoutMs: 300 });
  await expect(journal.append(0, entriesOf("a"))).rejects.toThrow(/needs most of its members/);
  await expect(readTexts(journal)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  const patient = open();
  const waiting = expect(patient.nextSequence()).rejects.toThrow(/closed/);
  await patient.close();
  await waiting;
});
