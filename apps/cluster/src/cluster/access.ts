import type { NatsTls } from "@tusker/transport-nats";
import type { ClusterSections } from "./settings.js";

/** `files` can read and write files, and no more. `full` can run code on every node. */
export type CredentialName = "files" | "full";

export interface Credential {
  readonly user: string;
  readonly password: string;
  /** The bearer token of the DataNodes for `files`, and of the TaskTrackers for `full`. */
  readonly token: string;
}

/** All that a process needs to reach a cluster. Holds secrets. */
export interface Access {
  readonly servers: readonly string[];
  readonly carriers: Partial<ClusterSections["carriers"]>;
  /** Whom to trust for streams and for NATS. Left out on one machine, where all is on loopback. */
  readonly tls?: { readonly authority: string; readonly nats: NatsTls };
  readonly files: Credential;
  readonly full: Credential | undefined;
}
