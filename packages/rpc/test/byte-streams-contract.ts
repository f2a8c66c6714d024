import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import {
  type ByteStreams,
  STREAM_REQUEST_BYTES_MAX,
  type StreamHandler,
  takeSpareChunk,
} from "../src/index.js";
import { bytes, chunksOf, collect, gate, text } from "./support.js";

export interface StreamsPair {
  client: ByteStreams;
  server: ByteStreams;
}

const MIB = 1 << 20;

/** What every `ByteStreams` does. The two ends may be one object. */
export function byteStreamsContract(name: string, create: () => Promise<StreamsPair>) {
  describe(`${name} keeps the ByteStreams contract`, () => {
    let client: ByteStreams;
    let server: ByteStreams;
    beforeEach(async () => {
      ({ client, server } = await create());
    });
    afterEach(() => Promise.all([client.close(), server.close()]));

    const serve = async (handler: StreamHandler) => (await server.serve(handler)).endpoint;
    const echo: StreamHandler = (_, body) => body;
    const never = () => new Promise<never>(() => {});
    const failure = Object.assign(new Error("disk on fire"), { code: "FIRE" });
    const failureSeen = { name: "RpcError", code: "FIRE", message: "disk on fire" };

    function endless() {
      const ended = gate();
      const source = { producedMib: 0, ended: ended.opened, chunks: produce() };
      async function* produce() {
        try {
          for (const chunk = new Uint8Array(MIB); ; source.producedMib++) yield chunk;
        } finally {
          ended.open();
        }
      }
      return source;
    }

    test("the request reaches the handler whole, up to its limit", async () => {
      const endpoint = await serve((request) => chunksOf(request));
      for (const request of [bytes(""), randomBytes(STREAM_REQUEST_BYTES_MAX)]) {
        expect(await collect(client.exchange(endpoint, request))).toEqual(request);
      }
      await expect(
        collect(client.exchange(endpoint, randomBytes(STREAM_REQUEST_BYTES_MAX + 1))),
      ).rejects.toMatchObject({
        code: "MESSAGE_TOO_LARGE",
      });
    });

    test("chunks from empty to 5 MB pass both ways, in concurrent exchanges", async () => {
      const endpoint = await serve(echo);
      const exchanges = [1, 2, 3].map(async () => {
        const chunks = [0, 1, 5_000_000, 70_000, 0, 5_000_000, 3].map((size) => randomBytes(size));
        const reply = await collect(client.exchange(endpoint, bytes(""), { body: chunksOf(...chunks) }));
        return reply.equals(Buffer.concat(chunks));
      });
      expect(await Promise.all(exchanges)).toEqual([true, true, true]);
    });

    test("spare chunks arrive as they were filled, though their memory is used again", async () => {
      const fills = Array.from({ length: 40 }, (_, fill) => fill);
      const endpoint = await serve(async function* () {
        for (const fill of fills) yield takeSpareChunk().fill(fill).subarray(0, 400_000);
      });
      const expected = Buffer.concat(fills.map((fill) => Buffer.alloc(400_000, fill)));
      const replies = await Promise.all([1, 2, 3].map(() => collect(client.exchange(endpoint, bytes("")))));
      expect(replies.map((reply) => expected.equals(reply))).toEqual([true, true, true]);
    });

    test("the reply flows while the body is still open", async () => {
      const heard = gate();
      async function* body() {
        yield bytes("a");
        await heard.opened;
        yield bytes("b");
      }
      let reply = "";
      for await (const chunk of client.exchange(await serve(echo), bytes(""), { body: body() })) {
        reply += text(chunk);
        heard.open();
      }
      expect(reply).toBe("ab");
    });

    test("a paused reader holds the handler back, and leaving the loop ends it", async () => {
      const source = endless();
      for await (const _ of client.exchange(await serve(() => source.chunks), bytes(""))) {
        await setTimeout(100);
        break;
      }
      await source.ended;
      expect(source.producedMib).toBeLessThan(8);
    });

    test("a paused handler holds the body back, and its reply ends it", async () => {
      const source = endless();
      const endpoint = await serve(async function* (_, body) {
        for await (const _ of body) {
          await setTimeout(100);
          break;
        }
        yield bytes("enough");
      });
      expect(text(await collect(client.exchange(endpoint, bytes(""), { body: source.chunks })))).toBe(
        "enough",
      );
      await source.ended;
      expect(source.producedMib).toBeLessThan(8);
    });

    test("a handler's late failure arrives after all that it sent", async () => {
      const endpoint = await serve(async function* () {
        yield new Uint8Array(6 * MIB);
        throw failure;
      });
      let received = 0;
      const reading = (async () => {
        for await (const chunk of client.exchange(endpoint, bytes(""))) received += chunk.length;
      })();
      await expect(reading).rejects.toMatchObject(failureSeen);
      expect(received).toBe(6 * MIB);
    });

    test("a handler that throws at once is heard in the middle of a large body", async () => {
      const endpoint = await serve(() => {
        throw failure;
      });
      const reply = client.exchange(endpoint, bytes(""), { body: endless().chunks });
      await expect(collect(reply)).rejects.toMatchObject(failureSeen);
    });

    test("a body's late failure is thrown in the handler", async () => {
      const seen = gate<unknown>();
      const endpoint = await serve(async function* (_, body) {
        yield await collect(body).catch((error) => {
          seen.open(error);
          throw error;
        });
      });
      async function* body() {
        yield bytes("half");
        throw failure;
      }
      await expect(collect(client.exchange(endpoint, bytes(""), { body: body() }))).rejects.toMatchObject(
        failureSeen,
      );
      expect(await seen.opened).toMatchObject(failureSeen);
    });

    test("an abort ends a stuck exchange, and the handler does not take the body for whole", async () => {
      const controller = new AbortController();
      const reason = new Error("enough");
      const seen = gate<unknown>();
      const endpoint = await serve(async function* (_, body) {
        controller.abort(reason);
        await collect(body).then(seen.open, seen.open);
        yield await never();
      });
      async function* body() {
        yield await never();
      }
      const reply = client.exchange(endpoint, bytes(""), { body: body(), signal: controller.signal });
      await expect(collect(reply)).rejects.toBe(reason);
      expect(await seen.opened).toMatchObject({ code: "UNAVAILABLE" });
    });

    test("a server that closes breaks its exchanges and takes no more", async () => {
      const listening = await server.serve(async function* () {
        yield bytes("half");
        await never();
      });
      const reading = (async () => {
        for await (const _ of client.exchange(listening.endpoint, bytes(""))) await listening.close();
      })();
      await expect(reading).rejects.toMatchObject({ code: "UNAVAILABLE" });
      await expect(collect(client.exchange(listening.endpoint, bytes("")))).rejects.toMatchObject({
        code: "UNAVAILABLE",
      });
    });
  });
}
