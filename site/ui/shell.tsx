import { render, type ComponentChildren, type FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changeSettings, settings } from "../client/settings";
import type { Connection } from "../client/socket";
import "../styles/index.css";
import { commonText } from "../text";
import { language } from "../text/language";
import { drawnTall } from "../text/place";
import { Button } from "./button";
import { useStore } from "./hooks";
import { icons } from "./icons";
import { Notices } from "./notices";

const SECTIONS = {
  play: "/",
  duel: "/duel",
  daily: "/r/daily",
  race: "/race",
  reference: "/reference",
};
type Section = keyof typeof SECTIONS;

interface ShellProps {
  /** The tab's title, before the site's name. */
  title: string;
  section?: Section;
  /** While it is `offline`, the page says so. */
  connection?: Connection | undefined;
  children: ComponentChildren;
}

function Switches() {
  const text = commonText();
  const { theme } = settings.get();
  const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const otherTheme = dark ? "light" : "dark";
  const otherLanguage = language() === "ko" ? "en" : "ko";
  return (
    <div class="cluster">
      <Button look="quiet" onClick={() => changeSettings({ language: otherLanguage })}>
        <span lang={otherLanguage}>{text.otherLanguage}</span>
      </Button>
      <Button
        look="quiet"
        icon={dark ? icons.sun : icons.moon}
        label={text.themes[otherTheme]}
        // Switching back to the system's theme follows the system again.
        onClick={() => changeSettings({ theme: dark === systemDark ? otherTheme : "auto" })}
      />
    </div>
  );
}

/** The frame of every page. The page gives its own `h1`. */
export function Shell({ title, section, connection, children }: ShellProps) {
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
          {(Object.keys(SECTIONS) as Section[]).map((name) => (
            <a
              key={name}
              href={SECTIONS[name]}
              aria-current={name === section ? "page" : undefined}
            >
              {text[name]}
            </a>
          ))}
        </nav>
        <Switches />
      </header>
      <main>{children}</main>
      <Notices connection={connection} />
    </>
  );
}

/** Starts a page. All of it is drawn again when a setting changes, or the board turns. */
export function mount(Page: FunctionComponent): void {
  function Root() {
    const { theme } = useStore(settings);
    useStore(drawnTall);
    const lang = language();
    useLayoutEffect(() => {
      document.documentElement.dataset.theme = theme;
      document.documentElement.lang = lang;
    }, [theme, lang]);
    return <Page />;
  }
  render(<Root />, document.body.appendChild(document.createElement("div")));
}
