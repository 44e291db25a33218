import { changeSettings, settings } from "../store/settings";
import { commonText } from "../text";
import { Button } from "./button";
import { icons } from "./icons";

/** In the header where it has room, and else in the menu. */
export function ThemeSwitch({ inMenu }: { inMenu?: boolean }) {
  const text = commonText();
  const { theme } = settings.value;
  const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const otherTheme = dark ? "light" : "dark";
  return (
    <div class={inMenu ? "narrow-only" : "wide-only"}>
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
