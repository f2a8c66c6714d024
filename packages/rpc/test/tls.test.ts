import { expect, onTestFinished, test } from "vitest";
import { createAuthority, issueCertificate } from "../src/certificates.js";
import { HttpStreams } from "../src/http/http-streams.js";
import { bytes, chunksOf, collect, text } from "./support.js";

const [ours, theirs] = [await createAuthority("Ours"), await createAuthority("Theirs")];
const LATER = new Date("2999-01-01");

async function fetchFrom(issuer: typeof ours, host: string, notAfter: Date) {
  const tls = await issueCertificate(issuer, host, notAfter);
  const streams = new HttpStreams({ token: "secret", tls, authority: ours.certificate });
  onTestFinished(() => streams.close());
  const { endpoint } = await streams.serve(() => chunksOf("hello"));
  expect(endpoint).toMatch(/^https:/);
  return text(await collect(streams.exchange(endpoint, bytes(""))));
}

test("bytes flow from a server that the authority vouches for", async () => {
  expect(await fetchFrom(ours, "127.0.0.1", LATER)).toBe("hello");
});

test.each([
  ["another authority", theirs, "127.0.0.1", LATER, /unable to verify/],
  ["another host", ours, "other.invalid", LATER, /does not match/],
  ["the past", ours, "127.0.0.1", new Date("2001-01-01"), /expired/],
])("a certificate of %s is refused", async (_, issuer, host, notAfter, cause) => {
  await expect(fetchFrom(issuer, host, notAfter)).rejects.toThrow(cause);
});
