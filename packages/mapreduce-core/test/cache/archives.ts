import { zipSync } from "fflate";
import { Header } from "tar";

export interface Packed {
  path: string;
  content?: string;
  type?: "File" | "Directory" | "SymbolicLink" | "Link" | "FIFO";
  linkpath?: string;
  mode?: number;
}

/** Packs whatever it is told to, which no archiver would. */
export function tarOf(entries: Packed[]): Buffer {
  const blocks = entries.flatMap(({ content = "", ...fields }) => {
    const header = new Header({ type: "File", mode: 0o644, size: content.length, ...fields });
    header.encode();
    return [header.block!, Buffer.from(content.padEnd(Math.ceil(content.length / 512) * 512, "\0"))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export function zipOf(entries: Packed[]): Buffer {
  const files = entries.map(({ path, content = "", type, linkpath, mode = 0o644 }) => {
    const attrs = ((type === "SymbolicLink" ? 0o120000 : 0o100000) | mode) << 16;
    return [path, [Buffer.from(linkpath ?? content), { os: 3, attrs, level: 0 }]];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}
