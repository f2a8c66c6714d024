import { expect, test } from "vitest";
import { connect, MemoryTransport, type MessageType, RpcError, serve } from "../src/index.js";
import { bytes, text } from "./support.js";

const Count: MessageType<number> = {
  encode: (count) => ({ finish: () => bytes(`${count}`) }),
  decode: (encoded) => Number(text(encoded)),
};
const method = { requestType: Count, responseType: Count };
const Maths = { name: "Maths", methods: { double: method, refuse: method, stall: method } };

async function start() {
  const transport = new MemoryTransport();
  await serve(transport, "maths", Maths, {
    double: (count) => 2 * count,
    refuse: () => Promise.reject(new RpcError("REFUSED", "No.")),
    stall: () => new Promise<number>(() => {}),
  });
  return { transport, maths: connect(transport, "maths", Maths) };
}

test("a call carries typed messages, failures and options", async () => {
  const { maths } = await start();
  expect(await maths.double(21)).toBe(42);
  await expect(maths.refuse(0)).rejects.toMatchObject({ code: "REFUSED", message: "No." });
  await expect(maths.stall(0, { timeoutMs: 1 })).rejects.toMatchObject({ code: "TIMEOUT" });
});

test.each(["triple", "constructor"])("the unknown method %s is refused", async (name) => {
  const { transport } = await start();
  await expect(transport.request("maths", name, bytes("1"))).rejects.toMatchObject({
    code: "UNKNOWN_METHOD",
  });
});
