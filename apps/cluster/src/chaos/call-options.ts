import type { CallOptions, Transport } from "@tusker/rpc";

/** A transport on which every request has these options, whatever its caller says. */
export function withCallOptions(transport: Transport, forced: CallOptions): Transport {
  return {
    request: (address, method, request, options) =>
      transport.request(address, method, request, { ...options, ...forced }),
    listen: (address, handler) => transport.listen(address, handler),
    close: () => transport.close(),
  };
}
