import { launch } from "puppeteer-core";

export async function startFirefox(executablePath) {
  const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    goto: (url) => page.goto(url, { timeout: 60_000 }),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    click: ({ x, y }, button) => page.mouse.click(x, y, { button }),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}
