import { S3, type S3ClientConfig } from "@aws-sdk/client-s3";
import { backOff, systemClock } from "@tusker/rpc";
import { isTransient } from "./errors.js";

/** Credentials, region, endpoint and retries are left to the SDK, unless `config` has them. */
export function createClient(config: S3ClientConfig, silenceMsMax: number): S3 {
  // A merge holds a read open for each file, and would wait for ever on the SDK's pool of 50.
  const agent = { maxSockets: Infinity };
  const client = new S3({
    followRegionRedirects: true,
    // Not every server knows the CRC headers that the SDK would add. Uploads carry Content-MD5 instead.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      connectionTimeout: silenceMsMax,
      socketTimeout: silenceMsMax,
      httpAgent: agent,
      httpsAgent: agent,
    },
    ...config,
  });
  if (config.forcePathStyle === undefined) usePathsOnOtherServers(client);
  return client;
}

/** Few servers but Amazon's have a host name for each bucket, and the SDK has no variable to say so. */
function usePathsOnOtherServers({ config }: S3): void {
  const resolve = config.endpointProvider;
  config.endpointProvider = (parameters, context) =>
    resolve({ ...parameters, ForcePathStyle: parameters.Endpoint !== undefined }, context);
}

/** For streams, which the SDK does not retry: waits if another try is in order, and else rethrows. */
export async function pauseOrThrow(client: S3, error: unknown, failures: number): Promise<void> {
  if (!isTransient(error) || failures >= (await client.config.maxAttempts())) throw error;
  await backOff(systemClock, failures);
}
