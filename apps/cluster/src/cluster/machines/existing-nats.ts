import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import type { NatsTls } from "@tusker/transport-nats";
import { z } from "zod";
import { UsageError } from "../../errors.js";
import type { CredentialName } from "../access.js";

export interface NatsFlags {
  readonly nats?: readonly string[];
  readonly natsCa?: string;
  readonly natsUsers?: string;
}

/** A NATS deployment that others run. */
export interface ExistingNats {
  readonly servers: readonly string[];
  readonly tls: NatsTls;
  readonly users: Readonly<Record<CredentialName, { readonly user: string; readonly password: string }>>;
}

const SERVER_URL = /^(tls|nats):\/\/[^\s/@,]+$/;
const user = z.strictObject({ user: z.string().min(1), password: z.string().min(1) });
const USERS = z
  .strictObject({ full: user, files: user })
  .refine(({ full, files }) => full.user !== files.user);

export function readExistingNats({ nats: servers, natsCa, natsUsers }: NatsFlags): ExistingNats | undefined {
  if (!servers && !natsCa && !natsUsers) return undefined;
  if (!servers || !natsUsers) throw new UsageError("An existing NATS needs both --nats and --nats-users.");
  // Not quoted, as it may hold a password.
  if (!servers.every((url) => SERVER_URL.test(url) && URL.canParse(url)))
    throw new UsageError(
      "Each --nats takes one URL such as tls://nats.example.com:4222, without a password.",
    );
  return { servers, tls: natsCa ? { authority: readAuthority(natsCa) } : {}, users: readUsers(natsUsers) };
}

/** Only the certificates: a key in the same file must not be handed to every machine. */
function readAuthority(file: string): string {
  const blocks = readFileSync(file, "utf8").match(
    /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g,
  );
  try {
    return (blocks ?? [""]).map((block) => new X509Certificate(block).toString()).join("");
  } catch {
    throw new UsageError(`--nats-ca needs certificates in PEM, which ${file} does not hold.`);
  }
}

function readUsers(file: string): ExistingNats["users"] {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return USERS.parse(JSON.parse(text));
  } catch {
    // A parser's message quotes its input, which is secret.
    const shape = '{"full": {"user": …, "password": …}, "files": {"user": …, "password": …}}';
    throw new UsageError(`${file} must hold two different NATS users in UTF-8 JSON: ${shape}.`);
  }
}
