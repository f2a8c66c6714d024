import { MemoryStreams, MemoryTransport } from "../src/index.js";
import { byteStreamsContract } from "./byte-streams-contract.js";
import { transportContract } from "./transport-contract.js";

const bothEnds = <End>(end: End) => ({ client: end, server: end });

transportContract("MemoryTransport", async () => bothEnds(new MemoryTransport()));
byteStreamsContract("MemoryStreams", async () => bothEnds(new MemoryStreams()));
