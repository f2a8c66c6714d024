import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";

/** Packages through which others find their binaries. */
const LOADERS = [
  "bindings",
  "node-gyp-build",
  "node-gyp-build-optional-packages",
  "prebuild-install",
  "node-pre-gyp",
  "@mapbox/node-pre-gyp",
];
const ADD_ON_NAMESPACE = "add-on";
const RESOLVING = Symbol("resolving");

/**
 * Leaves native add-ons, and the packages that hold them, where they are: the bundle imports them by
 * absolute path, which works on this machine alone. Adds the name of each to `found`.
 */
export function leaveNativeImports(found: Set<string>): Plugin {
  const verdicts = new Map<string, boolean>();
  function isNative(folder: string): boolean {
    if (!verdicts.has(folder)) verdicts.set(folder, holdsBinary(folder));
    return verdicts.get(folder)!;
  }
  return {
    name: "native-imports",
    setup(build) {
      build.onResolve({ filter: /^[./].*\.node$/ }, ({ path, resolveDir, namespace }) => {
        const file = resolve(resolveDir, path);
        if (namespace === ADD_ON_NAMESPACE) return { path, external: true };
        // Such as "./codec.node" for codec.node.js.
        if (!existsSync(file)) return undefined;
        found.add(file);
        return { path: file, namespace: ADD_ON_NAMESPACE };
      });
      // Node loads an add-on only through `require`.
      build.onLoad({ filter: /./, namespace: ADD_ON_NAMESPACE }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
      build.onResolve({ filter: /^[^./#]/ }, async ({ path, resolveDir, kind, pluginData }) => {
        if (pluginData === RESOLVING || isBuiltin(path) || build.initialOptions.alias?.[path])
          return undefined;
        const name = path.split("/", path.startsWith("@") ? 2 : 1).join("/");
        const folder = findPackage(name, resolveDir);
        if (!folder || !isNative(folder)) return undefined;
        const { path: file } = await build.resolve(path, { resolveDir, kind, pluginData: RESOLVING });
        if (!file) return undefined;
        found.add(name);
        const isRequired = kind.startsWith("require");
        if (!isRequired && file.endsWith(".node")) return { path: file, namespace: ADD_ON_NAMESPACE };
        return { path: isRequired ? file : pathToFileURL(file).href, external: true };
      });
    },
  };
}

function findPackage(name: string, from: string): string | undefined {
  const folder = join(from, "node_modules", name);
  if (existsSync(join(folder, "package.json"))) return folder;
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

/** Most load their binary by a computed name, so the bundler cannot tell; the package's own files can. */
function holdsBinary(folder: string): boolean {
  const { dependencies, optionalDependencies } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  return (
    readdirSync(folder).some(
      (name) => name === "binding.gyp" || name === "prebuilds" || name.endsWith(".node"),
    ) ||
    Object.keys(dependencies ?? {}).some((name) => LOADERS.includes(name)) ||
    Object.keys(optionalDependencies ?? {}).some((name) => /\blinux-x64\b/.test(name))
  );
}
