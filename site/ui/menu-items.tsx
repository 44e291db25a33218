import type { ComponentChildren } from "preact";
import { section } from "../text/catalogue";
import { isPhone } from "./device";
import { Icon, icons } from "./icons";
import { LanguageSelect } from "./language-select";
import "./menu-items.css";
import "./second-press";
import { ThemeSwitch } from "./theme-switch";

const menuText = section("menu");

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
      <div class="menu-language" onClick={(event) => event.stopPropagation()}>
        <Icon path={icons.globe} />
        <LanguageSelect />
      </div>
      <ThemeSwitch inMenu />
      {isPhone.value ? (
        <details>
          <summary class="button quiet" onClick={(event) => event.stopPropagation()}>
            <Icon path={icons.forward} />
            {menuText().more}
          </summary>
          {rest}
        </details>
      ) : (
        rest
      )}
    </div>
  );
}
