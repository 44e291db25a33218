import { render, type ComponentChildren, type FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changeSettings, settings } from "../store/settings";
import type { Connection } from "../client/socket";
import { installForOffline } from "../offline/release";
import classicLook from "../styles/classic.css?url";
import "../styles/index.css";
import { commonText } from "../text";
import { language } from "../text/language";
import { Button } from "./button";
import { Icon, icons } from "./icons";
import { Menu } from "./menu";
import { Notices } from "./notices";

const SECTIONS = { play: "/", learn: "/learn", party: "/party", duel: "/duel", daily: "/r/daily" };
const IN_THE_MENU = { history: "/history", race: "/race", reference: "/reference" };
const MENU_ICONS = { history: icons.chart, race: icons.clock, reference: icons.code };
type Section = keyof typeof SECTIONS | keyof typeof IN_THE_MENU;

const namesOf = <Name extends string>(links: Record<Name, string>) => Object.keys(links) as Name[];

interface ShellProps {
  /** The tab's title, before the site's name. */
  title: string;
  section?: Section;
  /** While it is `offline`, the page says so. */
  connection?: Connection | undefined;
  /** The page's own items for the menu. */
  menu?: ComponentChildren;
  children: ComponentChildren;
}

function Switches({ inMenu }: { inMenu?: boolean }) {
  const text = commonText();
  const { theme } = settings.value;
  const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const otherTheme = dark ? "light" : "dark";
  const otherLanguage = language() === "ko" ? "en" : "ko";
  return (
    <div class={inMenu ? "narrow-only" : "cluster wide-only"}>
      <Button
        look="quiet"
        icon={inMenu ? icons.globe : undefined}
        onClick={() => changeSettings({ language: otherLanguage })}
      >
        <span lang={otherLanguage}>{text.otherLanguage}</span>
      </Button>
      <Button
        look="quiet"
        icon={dark ? icons.sun : icons.moon}
        label={text.themes[otherTheme]}
        // Switching back to the system's theme follows the system again.
        onClick={() => changeSettings({ theme: dark === systemDark ? otherTheme : "auto" })}
      >
        {inMenu && text.themes[otherTheme]}
      </Button>
    </div>
  );
}

/** The frame of every page. The page gives its own `h1`. */
export function Shell({ title, section, connection, menu, children }: ShellProps) {
  const text = commonText();
  useLayoutEffect(() => {
    document.title = `${title} · Edgesweeper`;
  }, [title]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src="/favicon.svg" alt="" width="28" height="28" />
          Edgesweeper
        </a>
        <nav aria-label={text.navigation}>
          {namesOf(SECTIONS).map((name) => (
            <a
              key={name}
              href={SECTIONS[name]}
              aria-current={name === section ? "page" : undefined}
            >
              {text[name]}
            </a>
          ))}
        </nav>
        <div class="cluster">
          <Switches />
          <Menu>
            {menu}
            {menu && <hr />}
            {namesOf(IN_THE_MENU).map((name) => (
              <a
                key={name}
                class="button quiet"
                href={IN_THE_MENU[name]}
                aria-current={name === section ? "page" : undefined}
              >
                <Icon path={MENU_ICONS[name]} />
                {text[name]}
              </a>
            ))}
            <Switches inMenu />
          </Menu>
        </div>
      </header>
      <main>{children}</main>
      <Notices connection={connection} />
    </>
  );
}

/** Starts a page. */
export function mount(Page: FunctionComponent): void {
  function Root() {
    const { theme, look } = settings.value;
    const lang = language();
    useLayoutEffect(() => {
      document.documentElement.dataset.theme = theme;
      document.documentElement.lang = lang;
      document.documentElement.dataset.look = look;
    }, [theme, lang, look]);
    return (
      <>
        <Page />
        {look === "classic" && <link rel="stylesheet" href={classicLook} />}
      </>
    );
  }
  installForOffline();
  render(<Root />, document.body.appendChild(document.createElement("div")));
}
