import { render, type ComponentChildren, type FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { device, loadLedgerSync } from "../browser";
import { settings } from "../store/settings";
import type { Connection } from "../sync/follower";
import { whenIdle } from "../offline/idle";
import { installForOffline } from "../offline/release";
import classicLook from "../styles/classic.css?url";
import "../styles/index.css";
import { commonText } from "../text";
import { language } from "../text/catalogue";
import { chosenLanguage, messagesReady, loadMessages } from "../text/load";
import { followKeys, isPhone, wantsStillness } from "./device";
import { lazy } from "./lazy";
import { Menu } from "./menu";
import { Notices, notifyLoadFailed } from "./notices";
import { ThemeSwitch } from "./theme-switch";

const TABS = {
  play: "/",
  daily: "/daily",
  friends: "/friends",
  learn: "/learn",
  history: "/history",
  duel: "/duel",
};
type Tab = keyof typeof TABS;
type Section = Tab | "party" | "race" | "reference";

const loadMenuItems = () => import("./menu-items");
const MenuItems = lazy(async () => (await loadMenuItems()).MenuItems);

interface ShellProps {
  /** The tab's title, before the site's name. */
  title: string;
  section?: Section;
  /** While it is `offline`, the page says so. */
  connection?: Connection | undefined;
  /** The page's own items for the menu. */
  menu?: ComponentChildren;
  /** Those that a phone's menu keeps under More. */
  more?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every page. The page gives its own `h1`. */
export function Shell({ title, section, connection, menu, more, children }: ShellProps) {
  const text = commonText();
  useLayoutEffect(() => {
    document.title = `${title} · Edgesweeper`;
  }, [title]);
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab !== "duel" || !isPhone.value);
  const behindFriends = ["party", "race", isPhone.value && "duel"];
  const current = behindFriends.includes(section ?? "") ? "friends" : section;
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src="/favicon.svg" alt="" width="28" height="28" />
          Edgesweeper
        </a>
        <nav aria-label={text.navigation}>
          {tabs.map((tab) => (
            <a key={tab} href={TABS[tab]} aria-current={tab === current ? "page" : undefined}>
              {text[tab]}
            </a>
          ))}
        </nav>
        <div class="cluster">
          <ThemeSwitch />
          <Menu>
            <MenuItems more={more}>{menu}</MenuItems>
          </Menu>
        </div>
      </header>
      <main>{children}</main>
      <Notices connection={connection} />
    </>
  );
}

async function changeLanguage(): Promise<void> {
  await loadMessages().catch(() => {});
  if (language() === chosenLanguage()) return;
  notifyLoadFailed();
  addEventListener("online", changeLanguage, { once: true });
}

/** Starts a page, once its messages have come. */
export function mount(Page: FunctionComponent): void {
  function Root() {
    const { theme, look, animation } = settings.value;
    const isStill = !animation || wantsStillness.value;
    const lang = language();
    useLayoutEffect(() => {
      document.documentElement.dataset.theme = theme;
      document.documentElement.lang = lang;
      document.documentElement.dataset.look = look;
      document.documentElement.toggleAttribute("data-still", isStill);
    }, [theme, lang, look, isStill]);
    const chosen = chosenLanguage();
    useLayoutEffect(() => void (chosen === lang || changeLanguage()), [chosen]);
    return (
      <>
        <Page />
        {look === "classic" && <link rel="stylesheet" href={classicLook} />}
      </>
    );
  }
  installForOffline();
  followKeys();
  whenIdle(() => loadMenuItems().catch(() => {}));
  whenIdle(() => Promise.allSettled([device.sendOutbox(), loadLedgerSync()]));
  void messagesReady().then(() =>
    render(<Root />, document.body.appendChild(document.createElement("div"))),
  );
}
