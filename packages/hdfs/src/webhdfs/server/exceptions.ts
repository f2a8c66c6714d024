import type { RemoteExceptionJson } from "../protocol.js";

/** Hadoop's client acts on the class's full name, and other clients on the status. */
const EXCEPTIONS = {
  IllegalArgumentException: [400, "java.lang."],
  UnsupportedOperationException: [400, "java.lang."],
  InvalidPathException: [400, "org.apache.hadoop.fs."],
  SecurityException: [401, "java.lang."],
  IOException: [403, "java.io."],
  FileAlreadyExistsException: [403, "org.apache.hadoop.fs."],
  ParentNotDirectoryException: [403, "org.apache.hadoop.fs."],
  PathIsNotEmptyDirectoryException: [403, "org.apache.hadoop.fs."],
  AccessControlException: [403, "org.apache.hadoop.security."],
  InvalidToken: [403, "org.apache.hadoop.security.token.SecretManager$"],
  SafeModeException: [403, "org.apache.hadoop.hdfs.server.namenode."],
  AlreadyBeingCreatedException: [403, "org.apache.hadoop.hdfs.protocol."],
  DSQuotaExceededException: [403, "org.apache.hadoop.hdfs.protocol."],
  FileNotFoundException: [404, "java.io."],
  RuntimeException: [500, "java.lang."],
} as const;

export type ExceptionName = keyof typeof EXCEPTIONS;

/** A refusal as the protocol words it. */
export class RemoteException extends Error {
  override readonly name = "RemoteException";
  readonly exception: ExceptionName;

  constructor(exception: ExceptionName, message: string) {
    super(message);
    this.exception = exception;
  }

  get status(): number {
    return EXCEPTIONS[this.exception][0];
  }

  toJSON(): RemoteExceptionJson {
    const { exception, message } = this;
    return { exception, javaClassName: EXCEPTIONS[exception][1] + exception, message };
  }
}
