import { gzipSync } from "node:zlib";

/** Gzipped kilobytes of all that a page fetches, by kind, before a cell can be opened. */
export async function weigh(browser, url, locale = "en") {
  const page = await browser.newPage({ locale });
  const responses = [];
  page.on("response", (response) => responses.push(response));
  // With its timers held, the page fetches nothing of what it leaves for later.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByRole("grid").waitFor();
  const bytes = { document: 0, stylesheet: 0, script: 0, fetch: 0, font: 0 };
  for (const response of responses) {
    const kind = response.request().resourceType();
    if (kind in bytes) bytes[kind] += gzipSync(await response.body()).length;
  }
  await page.close();
  const kB = (count) => Number((count / 1000).toFixed(1));
  const { document, stylesheet, script, fetch: messages, font } = bytes;
  const together = kB(document + stylesheet + script + messages);
  return {
    HTML: kB(document),
    CSS: kB(stylesheet),
    script: kB(script),
    messages: kB(messages),
    together,
    font: kB(font),
  };
}
