// Keeps the log of one NATS or etcd server, whose oldest supported versions cannot bound their own.
// It reads the server's output, and ends when the server does.
import { createInterface } from "node:readline";
import { rotatingFile } from "./logs/rotating-file.js";
import { serverRecord } from "./logs/server-record.js";

const { name, file, rotation } = JSON.parse(process.argv[2]!);
const log = rotatingFile(file, rotation);
// A server that is told to stop at the same moment would die of its last words, with nobody to read them.
process.on("SIGTERM", () => {});
createInterface({ input: process.stdin }).on("line", (line) =>
  log.write(`${serverRecord(name, line, new Date())}\n`),
);
