import { expect, test } from "vitest";
import { LANGUAGES, sourceOf } from "../../site/build/messages";
import { show } from "../../site/text/catalogue";
import { dayName } from "../../site/text/dates";
import { seconds } from "../../site/text/figures";
import { paragraphOf } from "../../site/text/lists";
import { percentage } from "../../site/text/percentage";

test.each([
  ["en", ["en-US"], "12/31/26"],
  ["en", ["nl", "en-GB"], "31/12/2026"],
  ["en", ["en-US@posix"], "12/31/26"],
  ["de", ["en-GB"], "31.12.26"],
])("a page in %s writes a date for a browser in %j as %s", (language, languages, date) => {
  show({ language, sections: {} }, languages);
  expect(dayName("2026-12-31", { dateStyle: "short" })).toBe(date);
});

test.each([
  ["es-ES", "7,42"],
  ["es-419", "7.42"],
])("a time in %s is %s", (region, time) => {
  show({ language: "es", sections: {} }, [region]);
  expect(seconds(7421)).toBe(time);
});

test.each(LANGUAGES)("%s spaces a percentage alike in its figures and its messages", (language) => {
  show({ language, sections: {} }, []);
  const isSpaced = /\s%/.test(percentage(0.63));
  const written = JSON.stringify(sourceOf(language)).match(/[\d}]\s?%/g);
  expect(written.filter((each) => /\s/.test(each) !== isSpaced)).toEqual([]);
});

test("sentences are joined with a space, except after a full-width stop", () => {
  expect(paragraphOf(["A mine.", false, "", "Safe."])).toBe("A mine. Safe.");
  expect(paragraphOf(["地雷です。", null, "安全です。"])).toBe("地雷です。安全です。");
});
