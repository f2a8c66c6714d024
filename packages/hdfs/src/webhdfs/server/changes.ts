// The operations that change something.
import { posix } from "node:path";
import { type Attributes, FileSystemError, isWithin, type WriteOptions } from "@tusker/filesystem";
import { type Optional, withDefaults } from "@tusker/rpc";
import { type Call, invalidParameter } from "./call.js";
import { type Context, DONE, existing, existingFile, type Operation, type Reply } from "./operation.js";

const CREATED: Reply = { status: 201 };

function outcome(boolean: boolean): Reply {
  return { json: { boolean } };
}

function setter(attributesOf: (call: Call) => Optional<Attributes>): Operation {
  return {
    method: "PUT",
    async run({ fs, path, call }) {
      await fs.setAttributes(path, given(attributesOf(call)));
      return DONE;
    },
  };
}

export const CHANGES: Readonly<Record<string, Operation>> = {
  CREATE: {
    method: "PUT",
    async beforeRedirect({ fs, path, call }) {
      const status = await fs.stat(path);
      if (status && (status.isDirectory || !call.flag("overwrite")))
        throw new FileSystemError("ALREADY_EXISTS", path);
    },
    async run({ fs, path, call, grant, body }) {
      const layout = { replication: call.count("replication"), blockSize: call.count("blocksize") };
      const traits = given<WriteOptions>({ ...layout, mode: call.mode() });
      await fs.write(path, body, { ...traits, overwrite: call.flag("overwrite"), owner: grant.user });
      return CREATED;
    },
  },

  APPEND: {
    method: "POST",
    beforeRedirect: existingFile,
    async run({ fs, path, body }) {
      await fs.append(path, body);
      return DONE;
    },
  },

  TRUNCATE: {
    method: "POST",
    async run({ fs, path, call }) {
      await fs.truncate(path, call.requiredCount("newlength"));
      return outcome(true);
    },
  },

  MKDIRS: {
    method: "PUT",
    async run({ fs, path, call, grant }) {
      await fs.makeDirectory(path, call.mode(), grant.user);
      return outcome(true);
    },
  },

  RENAME: {
    method: "PUT",
    run: (context) => (context.call.text("renameoptions") ? renameExactly(context) : move(context)),
  },

  DELETE: {
    method: "DELETE",
    run: async ({ fs, path, call }) => outcome(await fs.delete(path, { recursive: call.flag("recursive") })),
  },

  SETREPLICATION: {
    method: "PUT",
    async run({ fs, path, call }) {
      const replication = call.count("replication") ?? (await fs.clusterStatus()).defaultReplication;
      const isFile = (await fs.stat(path))?.isDirectory === false;
      if (isFile) await fs.setAttributes(path, { replication });
      return outcome(isFile);
    },
  },

  SETPERMISSION: setter((call) => ({ mode: call.mode() ?? 0o755 })),
  SETOWNER: setter((call) => ({ owner: call.text("owner"), group: call.text("group") })),
  SETTIMES: setter((call) => ({
    modifiedMs: call.timeMs("modificationtime"),
    accessedMs: call.timeMs("accesstime"),
  })),
};

/** Hadoop's first rename, which moves into a directory and says `false` where the other fails. */
async function move({ fs, path, call }: Context): Promise<Reply> {
  const destination = call.destination();
  const isDirectory = (await fs.stat(destination))?.isDirectory;
  const target = isDirectory ? posix.join(destination, posix.basename(path)) : destination;
  if (path === destination || path === target) return outcome(path !== "/" && !!(await fs.stat(path)));
  try {
    await fs.rename(path, target);
    return outcome(true);
  } catch (error) {
    if (error instanceof FileSystemError) return outcome(false);
    throw error;
  }
}

async function renameExactly(context: Context): Promise<Reply> {
  const { fs, path, call } = context;
  const destination = call.destination();
  if (call.text("renameoptions")!.toUpperCase().includes("OVERWRITE")) await makeWay(context, destination);
  await fs.rename(path, destination);
  return DONE;
}

/** Deletes a file, or an empty directory, only once it is clear that the rename will follow. */
async function makeWay(context: Context, destination: string): Promise<void> {
  const [source, target] = await Promise.all([existing(context), context.fs.stat(destination)]);
  if (!target) return;
  if (isWithin(destination, source.path)) invalidParameter("destination", "it is the source, or within it");
  if (source.isDirectory !== target.isDirectory)
    invalidParameter("destination", "a file and a directory cannot replace each other");
  await context.fs.delete(destination);
}

/** Leaves out the parameters that the call did not have. */
function given<Fields extends object>(fields: Optional<Fields>): Fields {
  return withDefaults({} as Fields, fields);
}
