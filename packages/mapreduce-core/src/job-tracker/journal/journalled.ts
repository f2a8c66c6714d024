import { join } from "node:path";
import { FileJournal } from "@tusker/rpc";
import { FileCheckpointStore, type Master, startMaster } from "@tusker/rpc/master";
import type { Succession } from "../daemon/active.js";
import type { JobTrackerParts } from "../daemon/options.js";
import { FactRecorder } from "./fact-recorder.js";
import { ledgerFormat } from "./ledger.js";

/** Runs a JobTracker on a journal. `lead` is called each time that it becomes the active one. */
export function startJournalled(
  parts: JobTrackerParts,
  folder: string,
  lead: (succession: Succession) => Promise<{ close(): Promise<void> }>,
): Promise<Master> {
  const { transport, clock, log, hasStandby, takeoverMs, checkpointEntries, roleChanged } = parts;
  return startMaster({
    name: "JobTracker",
    format: ledgerFormat(parts.settings),
    journal: parts.journal ?? new FileJournal(join(folder, "journal")),
    checkpoints: parts.checkpoints ?? new FileCheckpointStore(join(folder, "checkpoint")),
    ...{ transport, clock, log, hasStandby, takeoverMs, checkpointEntries, roleChanged },
    lead(ledger, term) {
      const recorder = new FactRecorder(term);
      // By the clock as well, so that trackers obey a JobTracker whose journal was wiped.
      const epoch = Math.max(ledger.epoch + 1, clock.now());
      recorder.term(epoch);
      const jobs = ledger.jobs().filter(({ job, splits }) => {
        if (splits.length < job.maps) recorder.withdrawn(job.spec!.jobId);
        return splits.length === job.maps;
      });
      const past = { trackers: ledger.trackers(), jobs, ended: ledger.endedJobs() };
      return lead({ epoch, recorder, past, synced: () => term.synced() });
    },
  });
}
