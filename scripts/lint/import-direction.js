import { dirname, relative, resolve, sep } from "node:path";

const OF_CORE = ["core", "packages"];

/** What each folder may import besides itself. The first that holds a file counts. */
const MAY_IMPORT = new Map([
  ["core/domain", []],
  ["core/solver", ["core/domain/random"]],
  ["core/random", ["core/domain", "packages"]],
  ["core/contract", ["core/domain", "packages"]],
  ["core/formats", ["core/domain", "core/contract", "packages"]],
  ["core/analysis", ["core/domain", "core/solver", "core/contract"]],
  ["core/bots", ["core/domain", "core/solver", "core/contract", "core/analysis"]],
  [
    "core/engine",
    ["core/domain", "core/random", "core/contract", "core/formats", "core/analysis", "core/bots"],
  ],
  ["core/client", ["core/domain", "core/contract", "core/engine"]],
  ["core/player", ["core/random", "core/contract", "core/analysis", "packages"]],
  ["core/requests", ["core/contract", "core/formats", "core/analysis"]],
  ["core", ["packages"]],
  ["worker/api", ["worker/rooms", ...OF_CORE, "package.json"]],
  ["worker/rooms", OF_CORE],
  ["site/store", OF_CORE],
  ["site/sync", ["site/store", "site/random", ...OF_CORE]],
  ["site", OF_CORE],
  ["library", [...OF_CORE, "package.json"]],
  ["cli", ["library", ...OF_CORE, "package.json"]],
]);
/** @param {string} layer */
const mayBringZod = (layer) =>
  layer === "core/contract" || layer === "library" || layer.startsWith("worker/");

/** @param {string} path @param {string} folder */
const isInside = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/** @param {string} layer @param {string} target @param {string} specifier */
function objection(layer, target, specifier) {
  const bringsZod = specifier === "zod" || isInside(target, "core/contract/schemas");
  if (bringsZod && !mayBringZod(layer)) return `${layer} must not bring in zod.`;
  const allowed = [layer, ...(MAY_IMPORT.get(layer) ?? [])];
  if (allowed.some((folder) => isInside(target, folder))) return null;
  return `${layer} may import only ${allowed.join(", ")}.`;
}

/** @param {string} path */
const pageOf = (path) => /^site\/pages\/[^/]+/.exec(path)?.[0];

/** @param {string} file @param {string} target */
const objectionToPage = (file, target) =>
  pageOf(target) && pageOf(target) !== pageOf(file) ? "Nothing imports a page's files." : null;

/** @type {import("./rule").Rule} */
export const importDirection = {
  create(context) {
    /** @param {string} path */
    const fromRoot = (path) => relative(context.cwd, path).replaceAll(sep, "/");
    const layer = [...MAY_IMPORT.keys()].find((name) => isInside(fromRoot(context.filename), name));

    /** @param {import("./rule").Node} node */
    function check(node) {
      const specifier = node.source?.value;
      if (layer === undefined || typeof specifier !== "string") return;
      const target = specifier.startsWith(".")
        ? fromRoot(resolve(dirname(context.filename), specifier))
        : "packages";
      const message =
        objection(layer, target, specifier) ?? objectionToPage(fromRoot(context.filename), target);
      if (message !== null) context.report({ node, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
