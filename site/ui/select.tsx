export interface SelectProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  chosen: Value;
  disabled?: boolean;
  onChoose(value: Value): void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, options, chosen, disabled, onChoose } = props;
  return (
    <label class="labelled">
      {label}
      <select
        class="input"
        value={chosen}
        disabled={disabled}
        onChange={({ currentTarget }) =>
          onChoose(options[currentTarget.selectedIndex]?.[0] ?? chosen)
        }
      >
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
