import { useState } from "preact/hooks";
import { isName, tidyName } from "../../worker/contract/names";
import { changeSettings, settings } from "../client/settings";
import { commonText } from "../text";

/** The player's name. Whatever is valid goes straight to `settings`, where empty means none. */
export function NameField({ required }: { required?: boolean }) {
  const text = commonText();
  const [typed, setTyped] = useState(settings.get().name);
  const isValid = (name: string) => name === "" || isName(name);
  const valid = isValid(tidyName(typed));
  function take(field: HTMLInputElement) {
    const name = tidyName(field.value);
    setTyped(field.value);
    field.setCustomValidity(isValid(name) && (name || !required) ? "" : text.badName);
    if (isValid(name)) changeSettings({ name });
  }
  return (
    <div>
      <label class="labelled">
        {text.yourName}
        <input
          class="input"
          autocomplete="nickname"
          required={required}
          value={typed}
          aria-invalid={!valid}
          onInput={({ currentTarget }) => take(currentTarget)}
        />
      </label>
      {!valid && (
        <p class="error small" role="alert">
          {text.badName}
        </p>
      )}
    </div>
  );
}
