import { expect, test, vi } from "vitest";
import { ask } from "../../worker/rooms/shared/ask";

test("a room's answer is disposed of, and its data kept", async () => {
  const dispose = vi.fn();
  const rooms = {
    getByName: () => ({ read: async () => ({ ok: true, [Symbol.dispose]: dispose }) }),
  };
  expect((await ask(rooms, "id", (room) => room.read())).ok).toBe(true);
  expect(dispose).toHaveBeenCalledOnce();
});
