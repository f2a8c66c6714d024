import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { MESSAGE_BYTES_MAX, type Transport } from "../src/index.js";
import { bytes, gate, text } from "./support.js";

export interface TransportPair {
  client: Transport;
  server: Transport;
}

/** What every `Transport` does. The two ends may be one object. */
export function transportContract(name: string, create: () => Promise<TransportPair>) {
  describe(`${name} keeps the Transport contract`, () => {
    let client: Transport;
    let server: Transport;
    beforeEach(async () => {
      ({ client, server } = await create());
    });
    afterEach(() => Promise.all([client.close(), server.close()]));

    const never = () => new Promise<never>(() => {});

    test("a request reaches its address with its method and bytes", async () => {
      await server.listen("a", async (method, request) => bytes(`a ${method} ${text(request)}`));
      await server.listen("b", async () => bytes("b"));
      expect(text(await client.request("a", "greet", bytes("you")))).toBe("a greet you");
    });

    test("addresses and methods may hold any text", async () => {
      const addresses = ["h1.example.org", "h1", "*", ">", "a b", "nœud/1%"];
      for (const address of addresses)
        await server.listen(address, async (method) => bytes(address + method));
      for (const address of addresses) {
        expect(text(await client.request(address, address, bytes("")))).toBe(address + address);
      }
    });

    test("concurrent requests each get their own reply, and run once", async () => {
      let runs = 0;
      await server.listen("echo", async (_, request) => {
        runs++;
        return request;
      });
      const sent = Array.from({ length: 500 }, (_, index) => `${index}`);
      const replies = await Promise.all(sent.map((each) => client.request("echo", "m", bytes(each))));
      expect(replies.map(text)).toEqual(sent);
      expect(runs).toBe(500);
    });

    test("a request that is held open does not delay others", async () => {
      const held = gate();
      await server.listen("a", async (method) => {
        if (method === "poll") await held.opened;
        return bytes(method);
      });
      const poll = client.request("a", "poll", bytes(""));
      expect(text(await client.request("a", "quick", bytes("")))).toBe("quick");
      held.open();
      expect(text(await poll)).toBe("poll");
    });

    test("a handler's failure arrives with its code and message", async () => {
      await server.listen("a", async (method) => {
        throw method === "coded"
          ? Object.assign(new Error("two\nlines é"), { code: "MINE" })
          : new Error("plain");
      });
      await expect(client.request("a", "coded", bytes(""))).rejects.toMatchObject({
        name: "RpcError",
        code: "MINE",
        message: "two\nlines é",
      });
      await expect(client.request("a", "other", bytes(""))).rejects.toMatchObject({ code: "INTERNAL" });
    });

    test("an address without a listener is unavailable", async () => {
      await expect(client.request("a", "m", bytes(""))).rejects.toMatchObject({ code: "UNAVAILABLE" });
      await (await server.listen("a", never)).close();
      await expect(client.request("a", "m", bytes(""))).rejects.toMatchObject({ code: "UNAVAILABLE" });
    });

    test("an unanswered request times out", async () => {
      await server.listen("a", never);
      await expect(client.request("a", "m", bytes(""), { timeoutMs: 20 })).rejects.toMatchObject({
        code: "TIMEOUT",
      });
    });

    test("an abort rejects with the signal's reason", async () => {
      const controller = new AbortController();
      const reason = new Error("enough");
      await server.listen("a", () => {
        controller.abort(reason);
        return never();
      });
      await expect(client.request("a", "m", bytes(""), controller)).rejects.toBe(reason);
      await expect(client.request("a", "m", bytes(""), controller)).rejects.toBe(reason);
    });

    test("the largest message passes, and a larger one is refused in either direction", async () => {
      await server.listen("a", async (method, request) => new Uint8Array(request.length + Number(method)));
      const largest = new Uint8Array(MESSAGE_BYTES_MAX);
      const refusal = { code: "MESSAGE_TOO_LARGE" };
      expect((await client.request("a", "0", largest)).length).toBe(MESSAGE_BYTES_MAX);
      await expect(client.request("a", "1", largest)).rejects.toMatchObject(refusal);
      await expect(client.request("a", "-1", new Uint8Array(MESSAGE_BYTES_MAX + 1))).rejects.toMatchObject(
        refusal,
      );
    });

    test("closing rejects open requests and later ones", async () => {
      await server.listen("a", never);
      const open = expect(client.request("a", "m", bytes(""))).rejects.toMatchObject({ code: "UNAVAILABLE" });
      await client.close();
      await open;
      await expect(client.request("a", "m", bytes(""))).rejects.toMatchObject({ code: "UNAVAILABLE" });
    });
  });
}
