import type { Plugin } from "vite";

// Some chat apps show a preview image only from an absolute address. The build sets this to
// the PUBLIC_URL of wrangler.toml, and `edgesweeper serve` puts its own in.
const siteUrl = process.env.SITE_URL?.replace(/\/$/, "") ?? "";

const headOf = (title: string, description: string) => `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Edgesweeper" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${siteUrl}/preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
    <link rel="icon" href="/favicon.svg" />
    <link rel="apple-touch-icon" href="/touch-icon.png" />
    <link rel="manifest" href="/app.webmanifest" crossorigin="use-credentials" />`;

// In the body, this classic script comes after the stylesheets and so waits for them. Without
// that, WebKit runs the modules first, and the board measures a page that has no styles.
const BODY = `<body>
    <script src="/theme.js" vite-ignore></script>
    <noscript>Edgesweeper needs JavaScript. 이 사이트에는 자바스크립트가 필요합니다.</noscript>`;

/** A page's file holds its title, description and script; this adds what all pages share. */
export const sharedMarkup: Plugin = {
  name: "shared-markup",
  transformIndexHtml: {
    order: "pre",
    handler(html) {
      const title = /<title>(.*?)<\/title>/s.exec(html)?.[1] ?? "Edgesweeper";
      const description = /name="description"\s+content="(.*?)"/s.exec(html)?.[1] ?? "";
      return html.replace("<head>", headOf(title, description)).replace("<body>", BODY);
    },
  },
};
