import type { Input, InputFormats } from "../job/inputs.js";

/** What a client must know of a format in order to plan its splits. Plain data, unlike the format. */
export type InputShape =
  | { readonly kind: "whole" }
  | { readonly kind: "sequenceFiles" }
  | ({ readonly kind: "lines" } & InputFormats["nLines"]);

/** Undefined if the files can be cut anywhere. */
export function shapeOf(input: Input<unknown> | undefined): InputShape | undefined {
  switch (input?.format) {
    case "nLines":
      return { ...input, kind: "lines" };
    case "sequenceFile":
      return { kind: "sequenceFiles" };
    case "wholeFile":
      return { kind: "whole" };
    case "csv":
      return input.splittable === false ? { kind: "whole" } : undefined;
    case "custom":
      return input.splittable ? undefined : { kind: "whole" };
    default:
      return undefined;
  }
}
