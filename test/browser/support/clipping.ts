/** Runs in the page. Each text that leaves the screen, its button, or a box that cuts it off. */
function clippedTexts() {
  const ARROW_PX = 16;
  const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const screen = { left: 0, right: document.documentElement.clientWidth };

  function isClipped(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const [{ overflowX }, frame] = [getComputedStyle(box), box.getBoundingClientRect()];
      // What is only for a screen reader has no size.
      if (frame.width <= 1 && getComputedStyle(box).display !== "contents") return false;
      const isBounded = overflowX !== "visible" || box.matches("button, .button, td, th");
      if (isBounded && sticksOut(text, frame)) return true;
    }
    return sticksOut(text, screen);
  }

  function isChoiceClipped(select) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW_PX;
    return pen.measureText(select.selectedOptions[0]?.text ?? "").width > room + 1;
  }

  const shown = [...document.body.querySelectorAll(":not(option, script, textarea)")].filter(
    // A board or a block of code is meant to scroll.
    (each) => !each.closest(".board, pre") && each.checkVisibility({ visibilityProperty: true }),
  );
  const texts = shown
    .flatMap(({ childNodes }) => [...childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && isClipped(node));
  const choices = shown.filter((each) => each.matches("select") && isChoiceClipped(each));
  const tooWide = [document.documentElement, ...document.querySelectorAll("dialog")].filter(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
  );
  return [
    ...texts.map(({ data }) => data),
    ...choices.map(({ selectedOptions }) => selectedOptions[0].text),
    ...tooWide.map(({ localName }) => `the ${localName} scrolls sideways`),
  ];
}

/** Runs in the page. It changes the setting as another tab would, so that a dialog stays open. */
async function switchTo(language) {
  const key = "edgesweeper.settings";
  const { value } = JSON.parse(localStorage[key] ?? "{}");
  localStorage[key] = JSON.stringify({ format: 1, value: { ...value, language } });
  dispatchEvent(new StorageEvent("storage", { key }));
  do await new Promise(requestAnimationFrame);
  while (document.documentElement.lang !== language);
  await new Promise(requestAnimationFrame);
}

/** What is clipped on the screen as it stands, in any of these languages or in English, which it ends in. */
export async function clippedIn(page, languages) {
  const clipped = [];
  for (const language of [...languages.filter((each) => each !== "en"), "en"]) {
    await page.evaluate(switchTo, language);
    clipped.push(...(await page.evaluate(clippedTexts)).map((text) => `${language}: ${text}`));
  }
  return clipped;
}
