// The little of `idb` that the first screen needs, with its types. The library is 1 kB that it cannot spare.

export const answerTo = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

type Methods = Record<string, (...values: unknown[]) => IDBRequest>;

/** A transaction whose stores answer with promises. */
export function promised(transaction: IDBTransaction) {
  const objectStore = (name: string) =>
    new Proxy(transaction.objectStore(name) as unknown as Methods, {
      get:
        (store, method: string) =>
        (...values: unknown[]) =>
          answerTo(store[method]!(...values)),
    });
  return { objectStore, commit: () => transaction.commit() };
}
