/** What a step looks at. */
export interface Evidence {
  readonly numbers: readonly number[];
  readonly usesTotal: boolean;
}

/** A step that can be taken once its premises are known. The solved position says what each is. */
export interface Inference extends Evidence {
  /** Cells that earlier steps must have decided. */
  readonly premises: readonly number[];
  /** The cells that it decides. */
  readonly cells: readonly number[];
  /** Settles ties between proofs of one length. */
  readonly effort: number;
}
