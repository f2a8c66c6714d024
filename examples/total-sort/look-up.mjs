// Prints the values of some keys, reading only the part that holds each: node look-up.mjs FOLDER KEY…
import { openMapFiles } from "tusker";

const [folder, ...keys] = process.argv.slice(2);
if (!folder) throw new Error("Usage: node look-up.mjs FOLDER KEY…");

const table = await openMapFiles(folder);
for (const key of keys) console.log(`${key}\t${(await table.get(key)) ?? "(not found)"}`);
await table.close();
