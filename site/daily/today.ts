import { signal } from "@preact/signals";
import { utcDayAt } from "../../core/contract/days";

const MINUTE_MS = 60_000;

const localDay = () => utcDayAt(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);

/** The player's own date. A page that is left open follows it past midnight. */
export const today = signal(localDay());

const follow = () => void (today.value = localDay());
setInterval(follow, MINUTE_MS / 4);
addEventListener("visibilitychange", follow);
