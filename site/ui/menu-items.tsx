import type { ComponentChildren } from "preact";
import { defineText } from "../text/language";
import { isPhone } from "./device";
import { Icon, icons } from "./icons";
import "./menu-items.css";
import "./second-press";
import { Switches } from "./switches";

const moreText = defineText("More", "더 보기");

interface MenuItemsProps {
  children: ComponentChildren;
  more: ComponentChildren;
}

/** What the open menu holds. A phone's keeps all that is for programmers one press further in. */
export function MenuItems({ children, more }: MenuItemsProps) {
  const rest = (
    <>
      {more}
      <a class="button quiet" href="/reference">
        <Icon path={icons.code} />
        API
      </a>
    </>
  );
  return (
    <div class="card menu-items">
      {children}
      <Switches inMenu />
      {isPhone.value ? (
        <details>
          <summary class="button quiet" onClick={(event) => event.stopPropagation()}>
            <Icon path={icons.forward} />
            {moreText()}
          </summary>
          {rest}
        </details>
      ) : (
        rest
      )}
    </div>
  );
}
