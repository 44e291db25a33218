import { ok } from "../contract/result";
import type { Answer } from "./answer";

/** Reads a list that the API gives a page at a time. */
export async function readAll<Page extends { next: number | null }, Item>(
  read: (after: number) => Promise<Answer<Page>>,
  itemsOf: (page: Page) => Item[],
): Promise<Answer<Item[]>> {
  const items: Item[] = [];
  for (let after: number | null = 0; after !== null;) {
    const page: Answer<Page> = await read(after);
    if (!page.ok) return page;
    items.push(...itemsOf(page.value));
    after = page.value.next;
  }
  return ok(items);
}
