import { findChromium } from "../../scripts/chromium.js";

export { findChromium };

/** Playwright's launch options for the browser that this machine has. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };
