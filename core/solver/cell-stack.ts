/** A work list that holds each cell at most once, and so never outgrows its grid. */
export class CellStack {
  size = 0;
  readonly #cells: Int16Array;
  readonly #held: Uint8Array;

  constructor(length: number) {
    this.#cells = new Int16Array(length);
    this.#held = new Uint8Array(length);
  }

  push(cell: number): void {
    if (this.#held[cell]) return;
    this.#held[cell] = 1;
    this.#cells[this.size++] = cell;
  }

  pop(): number {
    const cell = this.#cells[--this.size]!;
    this.#held[cell] = 0;
    return cell;
  }

  clear(): void {
    while (this.size > 0) this.pop();
  }

  copyFrom(other: CellStack): void {
    this.clear();
    for (let index = 0; index < other.size; index++) this.push(other.#cells[index]!);
  }
}
