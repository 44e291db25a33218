import { findChromium } from "../../scripts/chromium.js";

/** Chromium reads only the last --disable-features, so this repeats those of Playwright's that we need. */
const DISABLED = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
  // Each of these starts a process for every new context, which no test uses.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/** Playwright's launch options for the browser that this machine has. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-quic", `--disable-features=${DISABLED.join(",")}`],
};
