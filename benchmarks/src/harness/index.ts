export { type CommandLine, checkoutPath, example, run, runWithin, tusker } from "./commands.js";
export { peakMemoryBytes } from "./memory.js";
export { positiveInteger, positiveNumber, seedOption } from "./options.js";
export { findPeers, type Peers, peerOption } from "./peers.js";
export { writePlot } from "./plot.js";
export { dataFiles, digestFolder, RecordDigest, writeLines } from "./records.js";
export { fail, geometricMean, machine, note, printTable, ratio } from "./report.js";
export { withScratch } from "./scratch.js";
export { bestOf, childCpuSeconds, seconds } from "./timing.js";
