import { HttpStreams } from "@tusker/rpc/http";
import { NatsTransport } from "@tusker/transport-nats";

/** Of a writer's source and the bare server's disk I/O, where Node's 64 KiB would handicap the baseline. */
export const CHUNK_BYTES = 1 << 20;

export interface Access {
  readonly servers: string[];
  readonly user: string;
  readonly password: string;
}

export interface Network {
  readonly transport: NatsTransport;
  readonly streams: HttpStreams;
}

export async function connectTo(access: Access): Promise<Network> {
  return {
    transport: await NatsTransport.connect(access),
    streams: new HttpStreams({ token: access.password }),
  };
}
