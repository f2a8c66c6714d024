import { formatOrigin } from "@tusker/filesystem";
import { type ContentSummary, HdfsFileSystem } from "@tusker/hdfs/client";
import { alignColumns } from "../../output.js";
import type { Call } from "../call.js";
import type { FsCommands } from "../definition.js";
import { formatSize } from "../format.js";
import { children, type Item } from "../items.js";

type Summary = ContentSummary & { readonly path: string };

interface Row {
  readonly cells: readonly string[];
  readonly record: object;
}

export const SPACE_COMMANDS: FsCommands = {
  du: {
    summary:
      "Prints the size of each child, without and with replicas. -s one total, -h short sizes, -v a heading.",
    flags: ["s", "h", "v"],
    operands: "[<path> ...]",
    operandsMin: 0,
    async run(call) {
      const rows: Row[] = [];
      await call.each(
        async (operand) => {
          for await (const item of operand.status.isDirectory && !call.has("s")
            ? children(operand)
            : [operand]) {
            const record = await summarise(call, item);
            rows.push({ cells: [...sizes(call, record.bytes, record.replicatedBytes), item.shown], record });
          }
        },
        operandsOr(call, "."),
      );
      const heading = call.has("v")
        ? ["SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME"]
        : [];
      await printTable(call, heading, rows, "left");
    },
  },
  count: {
    summary:
      "Counts directories, files and bytes. -q adds quotas, -u shows only those, -h short sizes, -v a heading.",
    flags: ["q", "h", "v", "u"],
    operands: "[<path> ...]",
    operandsMin: 0,
    async run(call) {
      const line = (quotas: string[], counts: string[], path: string): string =>
        [
          ...(call.has("q", "u") ? padEach(quotas, [12, 15, 15, 15]) : []),
          ...(call.has("q") || !call.has("u") ? padEach(counts, [12, 12, 18]) : []),
          path,
        ].join(" ");
      if (call.has("v")) {
        const quotas = ["QUOTA", "REM_QUOTA", "SPACE_QUOTA", "REM_SPACE_QUOTA"];
        await call.out.remark(line(quotas, ["DIR_COUNT", "FILE_COUNT", "CONTENT_SIZE"], "PATHNAME"));
      }
      await call.each(
        async (item) => {
          const summary = await summarise(call, item);
          const counts = sizes(call, summary.directories, summary.files, summary.bytes);
          await call.out.report(line(["none", "inf", "none", "inf"], counts, item.shown), summary);
        },
        operandsOr(call, "."),
      );
    },
  },
  df: {
    summary: "Prints a file system's capacity, used and free space. -h short sizes.",
    flags: ["h"],
    operands: "[<path> ...]",
    operandsMin: 0,
    async run(call) {
      const rows: Row[] = [];
      await call.each(
        async ({ fs }) => {
          const capacity = await fs.capacity();
          const { totalBytes, usedBytes, freeBytes } = capacity;
          const fileSystem = `${formatOrigin(fs)}/`;
          const share = `${Math.round((100 * usedBytes) / (totalBytes || 1))}%`;
          const cells = [fileSystem, ...sizes(call, totalBytes, usedBytes, freeBytes), share];
          rows.push({ cells, record: { fileSystem, ...capacity } });
        },
        operandsOr(call, "/"),
      );
      await printTable(call, ["Filesystem", "Size", "Used", "Available", "Use%"], rows, "right");
    },
  },
};

async function summarise(call: Call, root: Item): Promise<Summary> {
  const { fs, path } = root;
  if (fs instanceof HdfsFileSystem) return { path, ...(await fs.contentSummary(path)) };
  const summary = { path, directories: 0, files: 0, bytes: 0, replicatedBytes: 0 };
  await call.walk(root, async ({ status }) => {
    summary[status.isDirectory ? "directories" : "files"]++;
    summary.bytes += status.size;
    summary.replicatedBytes += status.size * status.replication;
  });
  return summary;
}

async function printTable(
  call: Call,
  heading: readonly string[],
  rows: readonly Row[],
  align: "left" | "right",
): Promise<void> {
  if (rows.length === 0) return;
  const [headingLine, ...lines] = alignColumns([heading, ...rows.map(({ cells }) => cells)], align);
  if (headingLine) await call.out.remark(headingLine);
  for (const [at, { record }] of rows.entries()) await call.out.report(lines[at]!, record);
}

function operandsOr({ operands }: Call, fallback: string): readonly string[] {
  return operands.length > 0 ? operands : [fallback];
}

function sizes(call: Call, ...amounts: number[]): string[] {
  return amounts.map((amount) => formatSize(amount, call.has("h")));
}

function padEach(cells: readonly string[], widths: readonly number[]): string[] {
  return cells.map((cell, column) => cell.padStart(widths[column]!));
}
