import { realpathSync } from "node:fs";
import { join } from "node:path";
import { findInputFiles } from "../client/inputs/input-files.js";
import { parseSideFile } from "../client/inputs/side-files.js";
import type { TableDefinition } from "../job/table.js";
import type { Attempt } from "../task/attempt.js";
import { TaskFailure } from "../task/failure.js";
import { MapInput } from "../task/map/map-input.js";
import { TableIndex } from "./table-index.js";
import { checkTableSize } from "./table-size.js";

/** Reads those of a job's tables that this process has not read yet, from their links in the working folder. */
export async function loadTables(attempt: Attempt): Promise<void> {
  for (const table of attempt.job.tables as readonly TableDefinition[])
    table.loaded ??= await read(table, attempt);
}

async function read(
  table: TableDefinition,
  { order, manifest, connections: { fileSystems }, reporter }: Attempt,
): Promise<TableIndex> {
  const { name } = parseSideFile(table.file);
  // The copy has the file's own name, which says how it is compressed.
  const copy = realpathSync(join(order.workFolder, name));
  const files = await findInputFiles(fileSystems, [copy], undefined);
  // Only now is the size of an archive's content known.
  checkTableSize(name, files);
  const index = new TableIndex(name);
  const input = new MapInput({
    fileSystems,
    input: table.input,
    recordBytesMax: manifest.settings.recordBytesMax,
  });
  for (const { location, size } of files) {
    const shown = location === copy ? location.split("/").at(-1)! : name + location.slice(copy.length);
    const piece = { location, name: shown, size, start: 0, end: size };
    for await (const records of input.blocks(piece)) {
      try {
        while (records.next()) {
          const row = records.read();
          index.add(table.key(row), row);
          reporter.tick();
        }
      } catch (error) {
        const position = await input.describe(piece, records.offset());
        const where = `in the table ${position}:`;
        throw TaskFailure.of(error, { where, record: records.printable(), culprit: where });
      }
    }
  }
  return index;
}
