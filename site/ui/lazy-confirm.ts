import { lazy } from "./lazy";

const loadConfirm = async () => (await import("./dialog")).Confirm;

/** For the first screen, which carries no dialog. */
export const Confirm = lazy(loadConfirm);
