import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig, normalizePath, type Plugin } from "vite";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));
// Some chat apps show a preview image only from an absolute address.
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
    <script src="/theme.js" vite-ignore></script>`;

const BODY = `<body>
    <noscript>Edgesweeper needs JavaScript. 이 사이트에는 자바스크립트가 필요합니다.</noscript>`;

/** A page's file holds its title, description and script; this adds what all pages share. */
const sharedMarkup: Plugin = {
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

const chunk = (name: string, paths: RegExp) => ({
  name,
  test: (id: string) => paths.test(normalizePath(relative(root, id))),
});

/** Left alone, the bundler cuts what pages share into twenty files, which compress badly. */
const CHUNKS = [
  chunk("common", /^(board|text)\/|^client\/[^/]+$|^ui\/(?!share|copy|name-field)|preload-helper/),
  chunk("play", /^client\/game\/|^play\/[^/]+$/),
];

export default defineConfig({
  plugins: [sharedMarkup],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: pages.map((name) => join(root, name)),
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
