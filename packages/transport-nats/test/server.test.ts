import { join } from "node:path";
import { findProgram } from "@tusker/rpc/programs";
import { expect, test } from "vitest";
import { NATS_SERVER, startNatsServer } from "../src/server/index.js";
import { FULL, useServer } from "./support.js";

const nats = useServer();
const findNatsServer = (env) => findProgram(NATS_SERVER, env);

test("NATS_SERVER comes first, and is not passed over when it is wrong", async () => {
  expect(await findNatsServer({ NATS_SERVER: process.execPath })).toBe(process.execPath);
  await expect(findNatsServer({ NATS_SERVER: join(nats.folder, "absent") })).rejects.toThrow(
    /NATS_SERVER is .*absent/,
  );
});

test("without a server or apt, one line says how to install it", async () => {
  const finding = findNatsServer({ PATH: nats.folder, XDG_CACHE_HOME: nats.folder });
  await expect(finding).rejects.toThrow(/^nats-server was not found\. Install it .*$/);
});

test("a server that cannot start says why", async () => {
  const port = Number(new URL(nats.as().servers[0]!).port);
  const starting = startNatsServer({ folder: join(nats.folder, "second"), users: [FULL], port });
  await expect(starting).rejects.toThrow(/address already in use/);
});
