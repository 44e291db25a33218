import { changeSettings, settings } from "../store/settings";
import { commonText } from "../text";
import { language } from "../text/language";
import { Button } from "./button";
import { icons } from "./icons";

/** Language and theme: in the header where it has room, and else in the menu. */
export function Switches({ inMenu }: { inMenu?: boolean }) {
  const text = commonText();
  const { theme } = settings.value;
  const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const otherTheme = dark ? "light" : "dark";
  const otherLanguage = language() === "ko" ? "en" : "ko";
  return (
    <div class={inMenu ? "narrow-only" : "cluster wide-only"}>
      <Button
        look="quiet"
        icon={inMenu ? icons.globe : undefined}
        onClick={() => changeSettings({ language: otherLanguage })}
      >
        <span lang={otherLanguage}>{text.otherLanguage}</span>
      </Button>
      <Button
        look="quiet"
        icon={dark ? icons.sun : icons.moon}
        label={text.themes[otherTheme]}
        // Switching back to the system's theme follows the system again.
        onClick={() => changeSettings({ theme: dark === systemDark ? otherTheme : "auto" })}
      >
        {inMenu && text.themes[otherTheme]}
      </Button>
    </div>
  );
}
