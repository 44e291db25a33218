// Two mends to @cloudflare/vitest-pool-workers, without which these tests take several times as long.
// Check whether they are still needed when the pool is upgraded.

/** The pool imports the Worker anew for each request and each call to a room, by asking Node. */
function importTheWorkerOnce() {
  const runner = globalThis.__vitest_mocker__.moduleRunner;
  const load = runner.import.bind(runner);
  let worker;
  runner.import = async (path) =>
    path.endsWith("worker/index.ts") ? (worker ??= await load(path)) : load(path);
}

/**
 * The pool wraps a class's prototype in one more proxy for each instance, so that each request
 * would be slower than the last. The outermost proxy does the same as the first.
 */
function wrapPrototypesOnce() {
  const wrappers = new WeakSet();
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Original, [target, handler]) {
      if (wrappers.has(target)) return target;
      const proxy = new Original(target, handler);
      if (String(handler.get).includes("getUnknownPrototypeKey")) wrappers.add(proxy);
      return proxy;
    },
  });
}

importTheWorkerOnce();
wrapPrototypesOnce();
