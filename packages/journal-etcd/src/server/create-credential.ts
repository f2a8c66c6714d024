import { KeyObject, webcrypto } from "node:crypto";
import { LOOPBACK_HOST } from "@tusker/rpc";
import type { EtcdCredential } from "../credential.js";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** A new secret for one etcd cluster on loopback. Like a password, it does not expire. */
export async function createEtcdCredential(): Promise<EtcdCredential> {
  // The library needs this loaded first.
  await import("reflect-metadata");
  const x509 = await import("@peculiar/x509");
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const { serverAuth, clientAuth } = x509.ExtendedKeyUsage;
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    // etcd's gateway may refuse a client whose certificate has a common name.
    name: "O=Tusker",
    notBefore: new Date("2000-01-01"),
    notAfter: new Date("9999-12-31"),
    keys,
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.ExtendedKeyUsageExtension([serverAuth, clientAuth]),
      new x509.SubjectAlternativeNameExtension([{ type: "ip", value: LOOPBACK_HOST }]),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: "pkcs8", format: "pem" });
  return { certificate: certificate.toString("pem"), key: key.toString() };
}
