import { afterEach, expect, test, vi } from "vitest";
import { LANGUAGES, sourceOf } from "../../site/build/messages";
import { show } from "../../site/text/catalogue";
import { dayName } from "../../site/text/dates";
import { paragraphOf } from "../../site/text/lists";
import { percentage } from "../../site/text/percentage";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["en", ["en-US"], "12/31/26"],
  ["en", ["nl", "en-GB"], "31/12/2026"],
  ["de", ["en-GB"], "31.12.26"],
])("a page in %s writes a date for a browser in %j as %s", (language, languages, date) => {
  vi.stubGlobal("navigator", { languages });
  show({ language, sections: {} });
  expect(dayName("2026-12-31", { dateStyle: "short" })).toBe(date);
});

test.each(LANGUAGES)("%s spaces a percentage alike in its figures and its messages", (language) => {
  show({ language, sections: {} });
  const isSpaced = /\s%/.test(percentage(0.63));
  const written = JSON.stringify(sourceOf(language)).match(/[\d}]\s?%/g);
  expect(written.filter((each) => /\s/.test(each) !== isSpaced)).toEqual([]);
});

test("sentences are joined with a space, except after a full-width stop", () => {
  expect(paragraphOf(["A mine.", false, "", "Safe."])).toBe("A mine. Safe.");
  expect(paragraphOf(["地雷です。", null, "安全です。"])).toBe("地雷です。安全です。");
});
