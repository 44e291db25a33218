import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../core/contract/limits";
import { isName, tidyName } from "../../core/contract/names";
import { changeSettings, settings } from "../store/settings";
import { section } from "../text/catalogue";

const nameText = section("name");
const most = LIMITS.nameLength;

export const whatANameIs = (): string => nameText().bad({ most });

function objectionTo(name: string): string {
  if (name === "" || isName(name)) return "";
  const { length } = Array.from(name);
  return length > most ? nameText().tooLong({ length, most }) : whatANameIs();
}

/** The player's name. Whatever is valid goes straight to `settings`, where empty means none. */
export function NameField({ required }: { required?: boolean }) {
  const text = nameText();
  const before = useRef(settings.value.name);
  const [typed, setTyped] = useState(before.current);
  const objection = objectionTo(tidyName(typed));
  function take(field: HTMLInputElement) {
    const name = tidyName(field.value);
    setTyped(field.value);
    field.setCustomValidity(required && !name ? whatANameIs() : objectionTo(name));
    // The part of a long name that fitted while it was being typed is not a name that anybody chose.
    changeSettings({ name: objectionTo(name) ? before.current : name });
  }
  return (
    <div>
      <label class="labelled">
        {text.field}
        <input
          class="input"
          autocomplete="nickname"
          required={required}
          value={typed}
          aria-invalid={objection !== ""}
          onInput={({ currentTarget }) => take(currentTarget)}
        />
      </label>
      {objection && (
        <p class="error small" role="alert">
          {objection}
        </p>
      )}
    </div>
  );
}
