import type { ByteStreams } from "@tusker/rpc";
import { HttpStreams } from "@tusker/rpc/http";
import { NatsStreams } from "@tusker/transport-nats";
import type { Access } from "../hdfs/network.js";

export const CARRIERS = ["HTTP", "NATS"] as const;

export interface Route {
  readonly carrier: (typeof CARRIERS)[number];
  readonly access: Access;
}

export async function openStreams({ carrier, access }: Route): Promise<ByteStreams> {
  return carrier === "HTTP" ? new HttpStreams({ token: access.password }) : NatsStreams.connect(access);
}
