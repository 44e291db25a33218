interface SegmentsProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  chosen: Value;
  onChoose(value: Value): void;
}

/** One choice among a few, side by side. */
export function Segments<Value>({ label, options, chosen, onChoose }: SegmentsProps<Value>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([value, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  disabled?: boolean;
  onSwitch(on: boolean): void;
}

export function Switch({ label, on, disabled, onSwitch }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          // The owner decides: it may ask first, and be told no.
          currentTarget.checked = on;
          onSwitch(!on);
        }}
      />
      {label}
    </label>
  );
}
