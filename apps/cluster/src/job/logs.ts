import { text } from "node:stream/consumers";
import { type JobTrackerClient, jobIdOfAttempt, readTaskLog } from "@tusker/mapreduce-core";
import { type ByteStreams, errorMessage } from "@tusker/rpc";
import { Output } from "../output.js";
import { writeStdout } from "../stdout.js";
import { allAttempts, allTrackers } from "./pages.js";

/** Prints the logs of a job or of one attempt, from the nodes that keep them. False if one is out of reach. */
export async function printLogs(
  jobTracker: JobTrackerClient,
  streams: ByteStreams,
  id: string,
  json: boolean,
): Promise<boolean> {
  const owner = jobIdOfAttempt(id);
  const [all, trackers] = await Promise.all([allAttempts(jobTracker, owner ?? id), allTrackers(jobTracker)]);
  const attempts = owner ? all.filter(({ attemptId }) => attemptId === id) : all;
  if (owner && attempts.length === 0) throw new Error(`${owner} has no attempt ${id}.`);
  const endpoints = new Map(trackers.map(({ node, endpoint }) => [node, endpoint]));

  const out = new Output(writeStdout, json);
  let isComplete = true;
  for (const { attemptId, node, state, failure } of attempts) {
    const endpoint = endpoints.get(node);
    let log = "";
    try {
      if (!endpoint) throw new Error("its TaskTracker is down");
      log = await text(readTaskLog(streams, endpoint, attemptId));
    } catch (error) {
      isComplete = false;
      process.stderr.write(
        `tusker: the log of ${attemptId} is on ${node}, and out of reach: ${errorMessage(error)}\n`,
      );
    }
    if (!json && !log && !failure) continue;
    const lines = [`==> ${attemptId} on ${node}: ${state} <==`, log.replace(/\n$/, ""), failure];
    await out.report(lines.filter(Boolean).join("\n"), { attemptId, node, state, failure, log });
  }
  await out.end();
  return isComplete;
}
