import { FileSystemError } from "@tusker/filesystem";
import type { MakeDirectory, Rename, SetAttributes } from "../../generated/changes.js";
import type { Traits } from "../../generated/common.js";
import { joinPath, splitPath } from "../../paths.js";
import { Directory, File, type Inode } from "./inodes.js";
import { checkWhole, TraitsPool } from "./traits.js";

const PARENT_MODE = 0o755;
const ROOT_TRAITS: Traits = {
  owner: "tusker",
  group: "supergroup",
  mode: PARENT_MODE,
  replication: 0,
  blockSize: 0,
};
/** The range of a JavaScript `Date`. */
const TIME_MS_MAX = 8.64e15;

/** Where a path leads: to an inode, or to a directory below which names are missing. */
export interface Destination {
  readonly deepest: Inode;
  readonly missing: readonly string[];
}

/** Names and attributes. Each method checks everything before it changes anything. */
export class Tree {
  readonly root = new Directory(ROOT_TRAITS, 0);
  readonly traits = new TraitsPool();

  find(path: string): Inode | undefined {
    const { deepest, missing } = this.#follow(splitPath(path));
    return missing.length === 0 ? deepest : undefined;
  }

  get(path: string): Inode {
    const inode = this.find(path);
    if (!inode) throw new FileSystemError("NOT_FOUND", path);
    return inode;
  }

  getFile(path: string): File {
    const inode = this.get(path);
    if (inode instanceof Directory) throw new FileSystemError("IS_DIRECTORY", path);
    return inode;
  }

  getDirectory(path: string): Directory {
    const inode = this.get(path);
    if (inode instanceof File) throw new FileSystemError("NOT_DIRECTORY", path);
    return inode;
  }

  /** Refuses a path that goes through a file. */
  destination(path: string): Destination {
    const destination = this.#follow(splitPath(path));
    if (destination.deepest instanceof File && destination.missing.length > 0) {
      throw new FileSystemError("NOT_DIRECTORY", destination.deepest.path);
    }
    return destination;
  }

  /** Puts `inode` at a destination that has names missing, with directories for all but the last. */
  attach({ deepest, missing }: Destination, inode: Inode, timeMs: number): void {
    let parent = deepest as Directory;
    parent.modifiedMs = timeMs;
    for (const name of missing.slice(0, -1)) {
      const directory = this.#newDirectory(inode.traits.owner, parent, PARENT_MODE, timeMs);
      parent.add(detached(name), directory);
      parent = directory;
    }
    parent.add(detached(missing.at(-1)!), inode);
  }

  detach(inode: Inode, timeMs: number): void {
    inode.parent!.remove(inode);
    inode.parent!.modifiedMs = timeMs;
  }

  makeDirectory({ path, owner, mode }: MakeDirectory, timeMs: number): void {
    const destination = this.destination(path);
    if (destination.deepest instanceof File) throw new FileSystemError("ALREADY_EXISTS", path);
    if (destination.missing.length === 0) return;
    this.attach(destination, this.#newDirectory(owner, destination.deepest, mode, timeMs), timeMs);
  }

  rename({ from, to }: Rename, timeMs: number): void {
    const inode = this.get(from);
    const destination = this.destination(to);
    if (destination.missing.length === 0) throw new FileSystemError("ALREADY_EXISTS", to);
    if (destination.missing.length > 1)
      throw new FileSystemError("NOT_FOUND", joinPath(splitPath(to).slice(0, -1)));
    for (let above: Inode | undefined = destination.deepest; above; above = above.parent) {
      if (above === inode)
        throw new FileSystemError("INVALID_PATH", from, "a directory cannot move into itself");
    }
    this.detach(inode, timeMs);
    this.attach(destination, inode, timeMs);
  }

  setAttributes(change: SetAttributes): void {
    const inode = this.get(change.path);
    const { traits } = inode;
    const {
      owner = traits.owner,
      group = traits.group,
      mode = traits.mode,
      replication = traits.replication,
    } = change;
    const { modifiedMs = inode.modifiedMs, accessedMs = inode.accessedMs } = change;
    for (const timeMs of [modifiedMs, accessedMs]) checkWhole("A time", timeMs, -TIME_MS_MAX, TIME_MS_MAX);
    inode.traits =
      inode instanceof File
        ? this.traits.intern("file", { ...traits, owner, group, mode, replication })
        : this.traits.intern("directory", { ...traits, owner, group, mode });
    inode.modifiedMs = modifiedMs;
    inode.accessedMs = accessedMs;
  }

  #newDirectory(owner: string, parent: Directory, mode: number, timeMs: number): Directory {
    return new Directory(this.traits.intern("directory", { ...parent.traits, owner, mode }), timeMs);
  }

  #follow(names: readonly string[]): Destination {
    let deepest: Inode = this.root;
    let depth = 0;
    for (; depth < names.length && deepest instanceof Directory; depth++) {
      const child = deepest.child(names[depth]!);
      if (!child) break;
      deepest = child;
    }
    return { deepest, missing: names.slice(depth) };
  }
}

/** V8 keeps a substring of 13 or more characters as a view, which would keep its whole path alive. */
function detached(name: string): string {
  return name.length < 13 ? name : Buffer.from(name).toString();
}
