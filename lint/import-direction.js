import { dirname, relative, resolve, sep } from "node:path";

/** What each folder may import besides itself. */
const MAY_IMPORT = new Map([
  ["worker/api", ["worker/rooms", "worker/contract", "worker/formats", "package.json", "packages"]],
  [
    "worker/rooms",
    [
      "worker/advice",
      "worker/domain",
      "worker/chance",
      "worker/contract",
      "worker/formats",
      "packages",
    ],
  ],
  ["worker/advice", ["worker/solver", "worker/domain"]],
  ["worker/solver", []],
  ["worker/domain", []],
  ["worker/chance", ["packages"]],
  ["worker/contract", ["packages"]],
  ["worker/formats", ["worker/contract"]],
  ["site", ["worker/contract", "worker/formats", "packages"]],
  ["cli", ["worker/contract", "worker/formats", "package.json", "packages"]],
]);
const WITHOUT_ZOD = ["site", "cli", "worker/formats"];

/** @param {string} path @param {string} folder */
const isInside = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/** @param {string} layer @param {string} target @param {string} specifier */
function objection(layer, target, specifier) {
  const bringsZod = specifier === "zod" || isInside(target, "worker/contract/schemas");
  if (bringsZod && WITHOUT_ZOD.includes(layer)) return `${layer} must not bring in zod.`;
  const allowed = [layer, ...(MAY_IMPORT.get(layer) ?? [])];
  if (allowed.some((folder) => isInside(target, folder))) return null;
  return `${layer} may import only ${allowed.join(", ")}.`;
}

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
      const message = objection(layer, target, specifier);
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
