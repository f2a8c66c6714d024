import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FileLayout, type FileSystems, LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import type { HelperThread } from "../process/helper-thread.js";

/** Remote files up to this size in all are written at the end, which saves starting the helper thread. */
const HELD_BYTES_MAX = 16 << 20;
const WRITES_IN_FLIGHT_MAX = 32;

/** An output file whose `write` blocks for as long as the file system lags behind. */
export interface PartFile {
  /** Keeps no hold on `bytes`. */
  write(bytes: Uint8Array): void;
  close(): void | Promise<void>;
}

export interface PartFolder {
  create(name: string): PartFile;
}

export function openPartFolder(
  location: string,
  layout: FileLayout,
  fileSystems: FileSystems,
  helper: () => HelperThread,
): PartFolder {
  const { scheme, path } = parseLocation(location);
  return scheme === LOCAL_SCHEME ? localFolder(path) : remoteFolder(location, layout, fileSystems, helper);
}

function localFolder(folder: string): PartFolder {
  mkdirSync(dirname(folder), { recursive: true });
  // The output that this will replace may be private.
  mkdirSync(folder, { mode: 0o700 });
  return {
    create(name) {
      const path = join(folder, name);
      if (name.includes("/")) mkdirSync(dirname(path), { recursive: true });
      const file = openSync(path, "wx");
      return { write: (bytes) => writeFileSync(file, bytes), close: () => closeSync(file) };
    },
  };
}

function remoteFolder(
  folder: string,
  layout: FileLayout,
  fileSystems: FileSystems,
  helper: () => HelperThread,
): PartFolder {
  const inFlight: (() => void)[] = [];
  let bytesWritten = 0;

  function waitUntilInFlight(count: number): void {
    while (inFlight.length > count) inFlight.shift()!();
  }

  return {
    create(name) {
      const file = { location: `${folder}/${name}`, layout };
      const held: Uint8Array<ArrayBuffer>[] = [];
      let isWithHelper = false;
      return {
        write(bytes) {
          held.push(new Uint8Array(bytes));
          bytesWritten += bytes.length;
          if (bytesWritten <= HELD_BYTES_MAX) return;
          isWithHelper = true;
          for (const chunk of held.splice(0))
            inFlight.push(helper().send({ kind: "write", file, bytes: chunk }, [chunk.buffer]));
          waitUntilInFlight(WRITES_IN_FLIGHT_MAX);
        },
        async close() {
          if (isWithHelper) {
            waitUntilInFlight(0);
            helper().send({ kind: "close", file })();
          } else {
            const { fs, path } = fileSystems.locate(file.location);
            await fs.write(path, held, layout);
          }
        },
      };
    },
  };
}
