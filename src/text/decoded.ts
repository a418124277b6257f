export interface Decoded {
  /** Without the BOM. */
  text: string;
  /** Saves new text in the same encoding, with the BOM if there was one. */
  encode(text: string): Uint8Array;
}

/** `refused` completes "it seems to be …". */
export type Reading = Decoded | { refused: string };
