import type { PlacementSettings } from "../settings.js";
import { MatchPlacement } from "./match.js";
import { OfferPlacement } from "./offers.js";
import type { Placement } from "./round.js";

export function createPlacement(settings: PlacementSettings): Placement {
  switch (settings.placement) {
    case "greedy":
      return new OfferPlacement(settings.offerIntervalMs, 0);
    case "delay":
      return new OfferPlacement(settings.offerIntervalMs, settings.localityDelayMs);
    case "match":
      return new MatchPlacement(settings);
  }
}
