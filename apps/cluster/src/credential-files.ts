import { resolve } from "node:path";

/** Each names a file with credentials for a remote file system. */
const CREDENTIAL_FILE_VARIABLES = [
  "HADOOP_TOKEN_FILE_LOCATION",
  "AWS_CONFIG_FILE",
  "AWS_SHARED_CREDENTIALS_FILE",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
];

/** Daemons and tasks inherit these variables, but work in other folders. */
export function makeCredentialPathsAbsolute(): void {
  for (const name of CREDENTIAL_FILE_VARIABLES) {
    const path = process.env[name];
    if (path) process.env[name] = resolve(path);
  }
}
