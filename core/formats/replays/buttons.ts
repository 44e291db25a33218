import type { MouseEventType } from "./replay";

/** Follows the buttons of a mouse, and tells which event completes a click. */
export class Buttons {
  /** A recording may begin at the first release, so the left button starts as `unknown`. */
  #left: "unknown" | "up" | "down" | "spent" = "unknown";
  #isRightDown = false;
  #isChording = false;

  follow(type: MouseEventType): "left" | "right" | "both" | "middle" | undefined {
    switch (type) {
      case "left_down":
        if (this.#left !== "spent") this.#left = "down";
        this.#isChording ||= this.#isRightDown;
        return undefined;
      case "right_down":
        return this.#pressRight();
      case "both_down":
      case "shift_down":
        this.#left = "down";
        this.#isRightDown ||= type === "both_down";
        this.#isChording = true;
        return undefined;
      case "left_up":
        return this.#releaseLeft();
      case "right_up":
        this.#isRightDown = false;
        if (!this.#isChording) return undefined;
        this.#left = "spent";
        this.#isChording = false;
        return "both";
      case "middle_up":
        return "middle";
      default:
        return undefined;
    }
  }

  #pressRight() {
    if (this.#isRightDown) return undefined;
    this.#isRightDown = true;
    if (this.#left === "unknown") this.#left = "up";
    this.#isChording = this.#left !== "up";
    return this.#isChording ? undefined : "right";
  }

  #releaseLeft() {
    const wasChording = this.#isChording;
    const wasDown = this.#left === "down" || this.#left === "unknown";
    this.#left = "up";
    this.#isChording = false;
    if (wasChording) return "both";
    return wasDown ? "left" : undefined;
  }
}
