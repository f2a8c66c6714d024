import { byteStreamsContract } from "../../rpc/test/byte-streams-contract.js";
import { transportContract } from "../../rpc/test/transport-contract.js";
import { NatsStreams, NatsTransport } from "../src/index.js";
import { useServer } from "./support.js";

const nats = useServer();

transportContract("NatsTransport", async () => ({
  client: await NatsTransport.connect(nats.as()),
  server: await NatsTransport.connect(nats.as()),
}));

byteStreamsContract("NatsStreams", async () => ({
  client: await NatsStreams.connect(nats.as()),
  server: await NatsStreams.connect(nats.as()),
}));
