import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../core/contract/limits";
import { isName, tidyName } from "../../core/contract/names";
import { changeSettings, settings } from "../store/settings";
import { commonText } from "../text";
import { defineText } from "../text/language";

const tooLong = defineText(
  (length: number) =>
    `That is ${length} characters, and a name has at most ${LIMITS.nameLength}. It is not saved.`,
  (length) => `${length}자입니다. 이름은 ${LIMITS.nameLength}자까지라서 저장하지 않았습니다.`,
);

function objectionTo(name: string): string {
  if (name === "" || isName(name)) return "";
  const { length } = Array.from(name);
  return length > LIMITS.nameLength ? tooLong()(length) : commonText().badName;
}

/** The player's name. Whatever is valid goes straight to `settings`, where empty means none. */
export function NameField({ required }: { required?: boolean }) {
  const text = commonText();
  const before = useRef(settings.value.name);
  const [typed, setTyped] = useState(before.current);
  const objection = objectionTo(tidyName(typed));
  function take(field: HTMLInputElement) {
    const name = tidyName(field.value);
    setTyped(field.value);
    field.setCustomValidity(required && !name ? text.badName : objectionTo(name));
    // The part of a long name that fitted while it was being typed is not a name that anybody chose.
    changeSettings({ name: objectionTo(name) ? before.current : name });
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
