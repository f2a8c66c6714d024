// The bytes served for each path, from a web server's access log.
import { defineJob } from "tusker";

const REQUEST = /"\S+ (\S+) [^"]*" (\d{3}) (\d+)/;

export default defineJob({
  map(line, { emit }) {
    const match = REQUEST.exec(line);
    if (match?.[2] === "200") emit(match[1]!, Number(match[3]));
  },
  combine: (a, b) => a + b,
});
