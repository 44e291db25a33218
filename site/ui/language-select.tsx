import { changeSettings, settings } from "../store/settings";
import { section } from "../text/catalogue";
import { catalogues } from "../text/load";
import { Select } from "./select";

const languageText = section("language");

/** In that language, so that its reader finds it on a page that they cannot read. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

const NAMES = catalogues.languages.map((language) => [language, ownName(language)] as const);

export function LanguageSelect() {
  const text = languageText();
  const { language } = settings.value;
  return (
    <Select
      label={text.label}
      options={[["auto", text.auto], ...NAMES]}
      chosen={catalogues.languages.includes(language) ? language : "auto"}
      onChoose={(chosen) => changeSettings({ language: chosen })}
    />
  );
}
