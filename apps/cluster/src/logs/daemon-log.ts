import { Console } from "node:console";
import { Writable } from "node:stream";
import { type DestinationStream, type Logger, pino } from "pino";

/** A JSON object to a line, by default on stdout. */
export function daemonLog(name: string, destination?: DestinationStream): Logger {
  return pino({ name, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

/** What Node and a user's scheduler print then has the form and the bounds of the log. */
export function sendConsoleTo(log: Logger): void {
  const at = (level: "info" | "warn"): Writable =>
    new Writable({
      write(text: Buffer, _encoding, done) {
        log[level](text.toString().trimEnd());
        done();
      },
    });
  Object.assign(console, new Console(at("info"), at("warn")));
}
