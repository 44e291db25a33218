import type { Plugin } from "vite";

const BROWSERS_LANGUAGE = "nav.language";

/**
 * As it loads, uPlot makes a number format from the browser's language, which throws where that is
 * no language tag: "C" in WebKit on a Linux without a locale. The page's own is always one.
 */
export const chartLocale: Plugin = {
  name: "chart-locale",
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler(code) {
      if (!code.includes(BROWSERS_LANGUAGE)) this.error("uPlot has changed: check its locale.");
      return code.replace(BROWSERS_LANGUAGE, "document.documentElement.lang");
    },
  },
};
