type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** Where a daemon reports what its operator should know. A pino logger fits. */
export interface Log {
  readonly info: LogMethod;
  readonly warn: LogMethod;
  readonly error: LogMethod;
}

export const silentLog: Log = { info() {}, warn() {}, error() {} };
