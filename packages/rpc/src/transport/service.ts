import { RpcError } from "../errors.js";
import type { CallOptions, Listener, Transport } from "./transport.js";

/** The part of a ts-proto message type that puts it on the wire. */
export interface MessageType<Message> {
  encode(message: Message): { finish(): Uint8Array };
  decode(bytes: Uint8Array): Message;
}

interface MethodDefinition {
  readonly requestType: MessageType<unknown>;
  readonly responseType: MessageType<unknown>;
}

/** What ts-proto generates for a service with `outputServices=generic-definitions`. */
export interface ServiceDefinition {
  readonly name: string;
  readonly methods: Readonly<Record<string, MethodDefinition>>;
}

type RequestOf<Method extends MethodDefinition> = ReturnType<Method["requestType"]["decode"]>;
type ReplyOf<Method extends MethodDefinition> = ReturnType<Method["responseType"]["decode"]>;

export type ServiceClient<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]: (
    request: RequestOf<Service["methods"][Name]>,
    options?: CallOptions,
  ) => Promise<ReplyOf<Service["methods"][Name]>>;
};

export type ServiceHandlers<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]: (
    request: RequestOf<Service["methods"][Name]>,
  ) => ReplyOf<Service["methods"][Name]> | Promise<ReplyOf<Service["methods"][Name]>>;
};

export function connect<Service extends ServiceDefinition>(
  transport: Pick<Transport, "request">,
  address: string,
  service: Service,
): ServiceClient<Service> {
  const calls = Object.entries(service.methods).map(([name, { requestType, responseType }]) => [
    name,
    async (request: unknown, options?: CallOptions): Promise<unknown> =>
      responseType.decode(
        await transport.request(address, name, requestType.encode(request).finish(), options),
      ),
  ]);
  return Object.fromEntries(calls);
}

export function serve<Service extends ServiceDefinition>(
  transport: Transport,
  address: string,
  service: Service,
  handlers: ServiceHandlers<Service>,
): Promise<Listener> {
  const methods = new Map(Object.entries(service.methods));
  const untyped = handlers as Record<string, (request: unknown) => unknown>;
  return transport.listen(address, async (name, request) => {
    const method = methods.get(name);
    if (!method) {
      throw new RpcError(
        "UNKNOWN_METHOD",
        `${service.name} has no method ${name}. Run the same version of Tusker on both sides.`,
      );
    }
    return method.responseType.encode(await untyped[name]!(method.requestType.decode(request))).finish();
  });
}
