import { afterEach, expect, test, vi } from "vitest";
import { request } from "../../site/request";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A request that is answered after so long, from a server that gives this status without credentials. */
async function outcomeOf(answerMs, bareStatus) {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    (_url, { credentials, signal }) =>
      new Promise((answer, fail) => {
        signal.addEventListener("abort", () => fail(signal.reason));
        if (credentials === "omit") answer(new Response(null, { status: bareStatus }));
        else setTimeout(answer, answerMs, new Response("{}"));
      }),
  );
  const outcome = request("/api/games", {}).then(
    ({ status }) => status,
    () => "given up",
  );
  await vi.runAllTimersAsync();
  return outcome;
}

test.each([
  ["a slow answer is waited for", 9000, 200, 200],
  ["a silent server is given up after ten seconds", 11_000, 200, "given up"],
  ["a player has a minute more to type a password", 65_000, 401, 200],
  ["and a prompt that is left open counts as a refusal", 75_000, 401, 401],
])("%s", async (_name, answerMs, bareStatus, expected) => {
  expect(await outcomeOf(answerMs, bareStatus)).toBe(expected);
});
