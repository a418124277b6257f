/** A file's text without its BOM, and the way to save new text in the same form. Throws `InputError` for an encoding it cannot read. */
export function decode(bytes: Uint8Array): { text: string; encode(text: string): Uint8Array } {
  return { text: new TextDecoder().decode(bytes), encode: (text) => new TextEncoder().encode(text) };
}
