// The library needs this loaded first.
import "reflect-metadata";
import { createPrivateKey, KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import * as x509 from "@peculiar/x509";
import type { TlsIdentity } from "./tls.js";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const CLOCK_SKEW_MS_MAX = 86_400_000;
const ALWAYS = { notBefore: new Date("2000-01-01"), notAfter: new Date("9999-12-31") };

/** A private certificate authority. It does not expire. */
export function createAuthority(name: string): Promise<TlsIdentity> {
  const { keyCertSign, cRLSign } = x509.KeyUsageFlags;
  return selfSigned([{ O: ["Tusker"] }, { CN: [name] }], async ({ publicKey }) => [
    new x509.BasicConstraintsExtension(true, 0, true),
    new x509.KeyUsagesExtension(keyCertSign | cRLSign, true),
    await x509.SubjectKeyIdentifierExtension.create(publicKey),
  ]);
}

/** A new key, and a certificate with which it serves as `host` and calls other servers. */
export async function issueCertificate(
  authority: TlsIdentity,
  host: string,
  notAfter: Date,
): Promise<TlsIdentity> {
  const issuer = new x509.X509Certificate(authority.certificate);
  const issuerKey = createPrivateKey(authority.key).export({ type: "pkcs8", format: "der" });
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    subject: [{ O: ["Tusker"] }, { OU: ["Machines"] }],
    issuer: issuer.subjectName,
    notBefore: new Date(Date.now() - CLOCK_SKEW_MS_MAX),
    notAfter,
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey("pkcs8", issuerKey, ALGORITHM, false, ["sign"]),
    signingAlgorithm: ALGORITHM,
    extensions: [
      ...peerExtensions([host]),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return toIdentity(certificate, keys);
}

/** For peers on `hosts` that all show it and trust nothing else. Like a password, it does not expire. */
export function createSharedIdentity(hosts: readonly string[]): Promise<TlsIdentity> {
  // etcd's gateway may refuse a client whose certificate has a common name.
  return selfSigned([{ O: ["Tusker"] }], async () => peerExtensions(hosts));
}

async function selfSigned(
  name: x509.JsonName,
  extensionsFor: (keys: webcrypto.CryptoKeyPair) => Promise<x509.Extension[]>,
): Promise<TlsIdentity> {
  const keys = await newKeys();
  const extensions = await extensionsFor(keys);
  const fields = { name, ...ALWAYS, keys, signingAlgorithm: ALGORITHM, extensions };
  return toIdentity(await x509.X509CertificateGenerator.createSelfSigned(fields), keys);
}

function peerExtensions(hosts: readonly string[]): x509.Extension[] {
  const { serverAuth, clientAuth } = x509.ExtendedKeyUsage;
  return [
    new x509.ExtendedKeyUsageExtension([serverAuth, clientAuth]),
    new x509.SubjectAlternativeNameExtension(
      hosts.map((value) => ({ type: isIP(value) ? "ip" : "dns", value })),
    ),
  ];
}

function newKeys(): Promise<webcrypto.CryptoKeyPair> {
  return webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
}

function toIdentity(certificate: x509.X509Certificate, { privateKey }: webcrypto.CryptoKeyPair): TlsIdentity {
  const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" });
  return { certificate: `${certificate.toString("pem")}\n`, key: key.toString() };
}
