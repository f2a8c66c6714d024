import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { S3 } from "@aws-sdk/client-s3";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { filesBelow } from "../../filesystem/test/support.js";
import { Bucket } from "../src/bucket.js";
import { S3FileSystem, type S3FileSystemOptions } from "../src/index.js";
import { hasSeaweedFs, NO_SEAWEEDFS, type S3Server, startSeaweedFs } from "../src/seaweedfs.js";
import { listUploads } from "../src/upload/multipart.js";

// Child processes inherit this: no test may find the user's own account, or ask a metadata service for one.
for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) delete process.env[name];
Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  AWS_CONFIG_FILE: "/dev/null",
  AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
});

const hasServer = await hasSeaweedFs();
if (!hasServer) process.stderr.write(`The tests of S3 are skipped. ${NO_SEAWEEDFS}.\n`);

export type Place = ReturnType<typeof filesBelow>;
export type Store = ReturnType<typeof storeOn>;

/** Returns true if it has dealt with the request. `forward` resolves to the server's answer. */
export type Meddle = (
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  forward: () => Promise<IncomingMessage>,
) => boolean | Promise<boolean>;

/** Tests that share one real server. */
export function describeOnS3(name: string, define: (store: Store) => void) {
  describe.skipIf(!hasServer)(name, () => {
    let server: S3Server;
    beforeAll(async () => {
      server = await startSeaweedFs();
    });
    afterAll(() => server?.stop());
    define(storeOn(() => server));
  });
}

function storeOn(server: () => S3Server) {
  let folders = 0;
  const open = ({ client, ...options }: Partial<S3FileSystemOptions> = {}) =>
    new S3FileSystem({ bucket: server().bucket, client: { ...server().client, ...client }, ...options });

  /** An empty folder, and the bare keys and uploads in it. */
  async function folder() {
    const prefix = `test-${folders++}/`;
    const root = `/${prefix.slice(0, -1)}`;
    const bucket = new Bucket(new S3(server().client), server().bucket);
    await bucket.put(prefix);
    return {
      ...filesBelow(open(), root),
      root,
      prefix,
      bucket,
      keys: async () =>
        (await bucket.keys(prefix))
          .filter((key) => !key.endsWith("/"))
          .map((key) => key.slice(prefix.length))
          .sort(),
      uploads: () => listUploads(bucket, prefix),
      /** The same folder, over a connection that `meddle` may disturb. */
      through: async (meddle: Meddle, options: Partial<S3FileSystemOptions> = {}) => {
        const endpoint = await proxy(server().client.endpoint, meddle);
        return filesBelow(open({ ...options, client: { ...options.client, endpoint } }), root);
      },
    };
  }
  return { server, open, folder };
}

function relay(answer: IncomingMessage, outgoing: ServerResponse) {
  answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
}

export function refuse(outgoing: ServerResponse, status: number, code: string) {
  outgoing.writeHead(status, { connection: "close" }).end(`<Error><Code>${code}</Code></Error>`);
  return true;
}

async function proxy(endpoint: string, meddle: Meddle) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url: path } = incoming;
    const forward = () =>
      new Promise<IncomingMessage>((resolve) => {
        incoming.pipe(
          request(endpoint, { method, headers, path }, resolve).on("error", () => outgoing.destroy()),
        );
      });
    if (!(await meddle(incoming, outgoing, forward))) relay(await forward(), outgoing);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
