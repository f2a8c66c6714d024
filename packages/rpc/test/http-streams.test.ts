import { subscribe, unsubscribe } from "node:diagnostics_channel";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { FrameParser } from "../src/http/framing.js";
import { HttpStreams } from "../src/http/http-streams.js";
import { byteStreamsContract } from "./byte-streams-contract.js";
import { bytes, chunksOf, collect, text } from "./support.js";

byteStreamsContract("HttpStreams", async () => ({
  client: new HttpStreams({ token: "secret" }),
  server: new HttpStreams({ token: "secret" }),
}));

function open(token: string) {
  const streams = new HttpStreams({ token });
  onTestFinished(() => streams.close());
  return streams;
}

test("a request without the token gets nothing and runs no handler", async () => {
  let runs = 0;
  const { endpoint } = await open("secret").serve(() => chunksOf(`${++runs}`));
  const bare = await fetch(endpoint);
  expect([bare.status, await bare.text()]).toEqual([401, ""]);
  await expect(collect(open("secreT").exchange(endpoint, bytes("")))).rejects.toMatchObject({
    code: "UNAUTHORIZED",
  });
  expect(runs).toBe(0);
});

test("an empty token and an address beyond loopback are refused", () => {
  expect(() => new HttpStreams({ token: "" })).toThrow(/needs a token/);
  expect(() => new HttpStreams({ token: "secret", host: "0.0.0.0" })).toThrow(/needs TLS/);
});

test("exchanges in a row share connections", async () => {
  let connections = 0;
  const count = () => connections++;
  subscribe("net.server.socket", count);
  onTestFinished(() => void unsubscribe("net.server.socket", count));
  const streams = open("secret");
  const { endpoint } = await streams.serve(() => chunksOf("x"));
  for (let round = 0; round < 50; round++) await collect(streams.exchange(endpoint, bytes("")));
  expect(connections).toBeOneOf([1, 2, 3]);
});

test("frames are found wherever the bytes are cut", () => {
  const wire = Buffer.from("\0\0\0\0\x03abc\x01\0\0\0\x0242\0\0\0\0\x01d\x02\0\0\0\0", "latin1");
  const property = fc.property(fc.array(fc.nat(wire.length)), (cuts) => {
    let seen = "";
    const parser = new FrameParser({
      receive: (frame, payload) => {
        seen += frame === 0 ? text(payload) : `<${frame}:${text(payload)}>`;
      },
      break: expect.unreachable,
    });
    const edges = [0, ...cuts.sort((a, b) => a - b)];
    for (const [index, start] of edges.entries()) parser.push(wire.subarray(start, edges[index + 1]));
    expect(seen).toBe("abc<1:42>d<2:>");
  });
  fc.assert(property, { seed: 1 });
});
