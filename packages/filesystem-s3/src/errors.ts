import { FileSystemError, type FileSystemErrorCode } from "@tusker/filesystem";

/** What the SDK throws: S3's answer, or a failure on the way to it. */
interface SdkError extends Error {
  readonly code?: string;
  readonly $metadata?: { readonly httpStatusCode?: number };
}

type Diagnosis = readonly [FileSystemErrorCode, string];

const WHERE = "in the environment of this command, or of the daemons on a cluster";
const BAD_CREDENTIALS: Diagnosis = [
  "PERMISSION_DENIED",
  `the AWS credentials are wrong or have expired. Renew them ${WHERE}`,
];
const DENIED: Diagnosis = [
  "PERMISSION_DENIED",
  "access is denied. Check whose credentials are in use, and that their policy and the bucket's allow this",
];
const WRONG_REGION: Diagnosis = ["IO_ERROR", `the bucket is in another region. Set AWS_REGION ${WHERE}`];

const BY_NAME: Readonly<Record<string, Diagnosis>> = {
  CredentialsProviderError: [
    "PERMISSION_DENIED",
    `no AWS credentials were found. Sign in, or set AWS_PROFILE or AWS_SHARED_CREDENTIALS_FILE ${WHERE}`,
  ],
  InvalidAccessKeyId: BAD_CREDENTIALS,
  SignatureDoesNotMatch: BAD_CREDENTIALS,
  ExpiredToken: BAD_CREDENTIALS,
  InvalidToken: BAD_CREDENTIALS,
  AccessDenied: DENIED,
  PermanentRedirect: WRONG_REGION,
  AuthorizationHeaderMalformed: WRONG_REGION,
  RequestTimeTooSkewed: ["IO_ERROR", "this machine's clock is too far from the server's. Set it right"],
  NoSuchBucket: ["IO_ERROR", "there is no such bucket. Check its name and the endpoint, or create it"],
  NoSuchKey: ["NOT_FOUND", "the object is gone. Check what else writes here"],
  NoSuchUpload: ["NOT_FOUND", "the upload was aborted, by another job or a lifecycle rule. Write it again"],
  KeyTooLongError: ["INVALID_PATH", "the name is too long for this server. Choose a shorter one"],
  InvalidObjectState: ["IO_ERROR", "the object is archived. Restore it first"],
  SlowDown: ["IO_ERROR", "the server asks for fewer requests. Raise AWS_MAX_ATTEMPTS, or run fewer tasks"],
};

export function statusOf(error: unknown): number | undefined {
  return (error as SdkError).$metadata?.httpStatusCode;
}

/** Whether the same request may fare better: the connection broke, or the server is in trouble. */
export function isTransient(error: unknown): boolean {
  return isNetworkFailure(error as SdkError) || (statusOf(error) ?? 0) >= 500;
}

function isNetworkFailure({ name, code = "" }: SdkError): boolean {
  return name === "TimeoutError" || /^E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET)/.test(code);
}

/** Keeps only words of the SDK's error: its fields hold the signed request, and errors reach logs. */
export function explain(error: unknown, bucket: string, path: string): FileSystemError {
  if (error instanceof FileSystemError) return error;
  const [code, reason] = diagnose(error as SdkError);
  return new FileSystemError(code, path, `in the S3 bucket ${bucket}, ${reason}.`);
}

function diagnose(error: SdkError): Diagnosis {
  const { name, message, code } = error;
  if (Object.hasOwn(BY_NAME, name)) return BY_NAME[name]!;
  if (message === "Region is missing") return ["IO_ERROR", `the region is unknown. Set AWS_REGION ${WHERE}`];
  if (isNetworkFailure(error)) {
    const remedy = "Check the network, and AWS_ENDPOINT_URL if it is set";
    return ["IO_ERROR", `the server cannot be reached (${message || code}). ${remedy}`];
  }
  const status = statusOf(error);
  if (status === 403) return DENIED;
  const answer = status === undefined ? "" : `HTTP ${status}, `;
  return ["IO_ERROR", `a request failed (${answer}${name}: ${message.split("\n")[0]})`];
}

export function hasCode(error: unknown, code: FileSystemErrorCode): boolean {
  return error instanceof FileSystemError && error.code === code;
}
