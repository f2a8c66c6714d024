import type { Output } from "../job/outputs.js";
import type { ByteSink } from "../runs/frames.js";
import type { TaskSettings } from "../settings.js";
import { CODECS, fileEncoder } from "./codecs/codecs.js";
import type { Drain, PairWriter } from "./pair-writer.js";
import { TextWriter } from "./text/text-writer.js";

/** Where a format's files go. */
export interface OutputFolder {
  create(name: string): ByteSink;
}

/** Starts a file, whose name is `base` and any extensions. */
export type OpenWriter = (folder: OutputFolder, base: string) => PairWriter;

/** A format that is one stream of bytes, to which a codec can be applied. */
export interface StreamFormat {
  readonly extension: string;
  open(drain: Drain, hasHeader: boolean): PairWriter;
}

/** Undefined for the formats that apply a codec themselves. */
export async function loadStreamFormat(output: Output): Promise<StreamFormat | undefined> {
  switch (output.format) {
    case "text":
      return { extension: "", open: (drain) => new TextWriter(drain, output.separator) };
    case "jsonl": {
      const { JsonWriter } = await import("./json/json-writer.js");
      return { extension: ".jsonl", open: (drain) => new JsonWriter(drain) };
    }
    case "csv": {
      const { CsvWriter } = await import("./csv/csv-writer.js");
      const extension = output.delimiter === "\t" ? ".tsv" : ".csv";
      return { extension, open: (drain, hasHeader) => new CsvWriter(drain, output, hasHeader) };
    }
    case "custom": {
      const { CustomWriter } = await import("./custom-writer.js");
      return { extension: output.extension ?? "", open: (drain) => new CustomWriter(drain, output) };
    }
    default:
      return undefined;
  }
}

/** Loads an output's format and codec, so that its files can be started from synchronous code. */
export async function loadOutput(output: Output): Promise<OpenWriter> {
  if (output.format === "sequenceFile") {
    const open = await (await import("./sequence/sequence-writer.js")).sequenceWriters(output);
    return (folder, base) => open(drainTo(folder.create(base)));
  }
  if (output.format === "mapFile") {
    const open = await (await import("./sequence/map-file-writer.js")).mapFileWriters(output);
    return (folder, base) =>
      open(drainTo(folder.create(`${base}/data`)), drainTo(folder.create(`${base}/index`)));
  }
  const { extension, open } = (await loadStreamFormat(output))!;
  if (!output.codec) return (folder, base) => open(drainTo(folder.create(base + extension)), true);
  const { extensions, load } = CODECS[output.codec];
  const codec = await load();
  return (folder, base) => {
    const file = folder.create(base + extension + extensions[0]);
    const encoder = fileEncoder(codec);
    const drain: Drain = (bytes) => file(encoder.write(bytes.written()));
    return open(Object.assign(drain, { end: () => file(encoder.end()) }), true);
  };
}

/** The settings overrule the job. */
export function withCompression(
  output: Output,
  { compressOutput, outputCodec, outputCompression }: TaskSettings,
): Output {
  const codec =
    compressOutput === false ? undefined : (outputCodec ?? output.codec ?? (compressOutput && "deflate"));
  return { ...output, codec, ...(outputCompression && { compression: outputCompression }) };
}

export function drainTo(file: ByteSink): Drain {
  return (bytes) => file(bytes.written());
}
