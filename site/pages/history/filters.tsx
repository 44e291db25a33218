import { commonText } from "../../text";
import { Switch } from "../../ui/choices";
import { Select } from "../../ui/select";
import { boardName } from "./naming";
import { BOARDS, KINDS, LEVELS, ORDER_NAMES, RESULTS, type Selection } from "./selection";
import { historyText } from "./text";

export function Filters({
  selection,
  onChange,
}: {
  selection: Selection;
  onChange(selection: Selection): void;
}) {
  const text = historyText();
  function choice<Name extends "kind" | "level" | "board" | "result">(
    name: Name,
    values: readonly Selection[Name][],
    nameOf: (value: Exclude<Selection[Name], "">) => string,
  ) {
    const options = values.map(
      (value) => [value, nameOf(value as Exclude<Selection[Name], "">)] as const,
    );
    return (
      <Select<string>
        label={text[name]}
        options={[["", text.all], ...options]}
        chosen={selection[name]}
        onChoose={(value) => onChange({ ...selection, [name]: value })}
      />
    );
  }
  return (
    <div class="card filters small" role="group" aria-label={text.filters}>
      {choice("kind", KINDS, (kind) => text.kinds[kind])}
      {choice("level", LEVELS, (level) => commonText().levels[level])}
      {choice("board", BOARDS, boardName)}
      {choice("result", RESULTS, (result) => text.statuses[result])}
      <Select
        label={text.order}
        options={ORDER_NAMES.map((order) => [order, text.orders[order]] as const)}
        chosen={selection.order}
        onChoose={(order) => onChange({ ...selection, order })}
      />
      <Switch
        label={text.noFlags}
        on={selection.noFlags}
        onSwitch={(noFlags) => onChange({ ...selection, noFlags })}
      />
    </div>
  );
}
