import { gzipSync } from "node:zlib";

/** Gzipped kilobytes of all that a page fetches, by kind, until its network is quiet. */
export async function weigh(browser, url) {
  const page = await browser.newPage();
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = { document: 0, stylesheet: 0, script: 0, font: 0 };
  for (const response of responses) {
    const kind = response.request().resourceType();
    if (kind in bytes) bytes[kind] += gzipSync(await response.body()).length;
  }
  await page.close();
  const kB = (count) => Number((count / 1000).toFixed(1));
  const { document, stylesheet, script, font } = bytes;
  const together = kB(document + stylesheet + script);
  return { HTML: kB(document), CSS: kB(stylesheet), script: kB(script), together, font: kB(font) };
}
