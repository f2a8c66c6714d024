import type { PlacementSettings } from "../settings.js";
import { MatchPlacement } from "./match.js";
import type { Placement } from "./round.js";

export function createPlacement(_settings: PlacementSettings): Placement {
  return new MatchPlacement();
}
