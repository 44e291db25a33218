import { FIRST_OPEN_RULES, type FirstOpenRule } from "../../../../core/contract/words";
import { Select, type SelectProps } from "../../../ui/select";
import { dialogText } from "./text";

export function FirstOpenSelect(props: Omit<SelectProps<FirstOpenRule>, "label" | "options">) {
  const { firstOpen, firstOpenRules } = dialogText();
  const options = FIRST_OPEN_RULES.map((rule) => [rule, firstOpenRules[rule]] as const);
  return <Select {...props} label={firstOpen} options={options} />;
}
