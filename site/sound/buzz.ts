import { settings } from "../store/settings";

/** A short vibration, where the device has one and the player wants it. */
export function buzz(lengthMs = 15): void {
  // Before the first tap a browser refuses, and complains.
  if (settings.peek().vibration && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate?.(lengthMs);
}
