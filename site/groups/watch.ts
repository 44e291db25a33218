import { signal } from "@preact/signals";
import type { GroupMessage } from "../../core/contract/live";
import type { Group, Problem } from "../../core/contract/types";
import { device } from "../browser";
import { showTry } from "../daily/tries";
import { Follower } from "../sync/follower";
import { dropGroup, groupApi, keepGroup, keyToGroup } from "./membership";

/** A group as one key reads it. Its socket tells when to read it again. */
export class GroupWatch {
  readonly group = signal<Group | null>(null);
  /** Why the latest read failed. */
  readonly problem = signal<Problem | null>(null);
  readonly address: { id: string; key: string };
  readonly follower: Follower<GroupMessage>;
  #day: string;
  #reads = 0;

  constructor(id: string, key: string, day: string) {
    this.address = { id, key };
    this.#day = day;
    this.follower = new Follower<GroupMessage>(device, `groups/${id}/live`, {
      onMessage: () => void this.refresh(),
      poll: () => this.#read(),
    });
    this.follower.connection.subscribe((state) => state === "gone" && void this.#read());
  }

  /** No later message may come to make up for a read that fails, so it is repeated. */
  async refresh(): Promise<void> {
    const answer = await this.#read();
    if (answer.ok || !device.network.isResting()) return;
    const reads = this.#reads;
    await device.network.whenWorthTrying();
    if (reads === this.#reads) await this.refresh();
  }

  turnTo(day: string): void {
    this.#day = day;
    void this.refresh();
  }

  close(): void {
    this.#reads++;
    this.follower.close();
  }

  async #read() {
    const read = ++this.#reads;
    const answer = await groupApi.readGroup(this.address, this.#day);
    if (read !== this.#reads) return answer;
    this.problem.value = answer.ok ? null : answer.refusal;
    if (answer.ok) this.#take(answer.value);
    else if (isShutOut(answer.refusal)) {
      this.close();
      void dropGroup(this.address.id, this.address.key);
    }
    return answer;
  }

  #take(group: Group): void {
    const { id, key } = this.address;
    this.group.value = group;
    if (keyToGroup(id) === key) void keepGroup(group, key);
    const { member } = group.you;
    for (const board of group.day.boards)
      if (member !== null) void showTry({ id, key, name: group.name }, board, member);
  }
}

export const isShutOut = ({ code }: Problem): boolean =>
  code === "wrong_key" || code === "not_found";
