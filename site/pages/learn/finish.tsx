import type { ComponentChildren } from "preact";
import { Icon, icons } from "../../ui/icons";

interface FinishProps {
  title: string;
  remark: string;
  children: ComponentChildren;
}

export function Finish({ title, remark, children }: FinishProps) {
  return (
    <div class="card stack learn-finish">
      <span class="learn-medal">
        <Icon path={icons.tick} />
      </span>
      <h2>{title}</h2>
      <p>{remark}</p>
      <div class="cluster">{children}</div>
    </div>
  );
}
