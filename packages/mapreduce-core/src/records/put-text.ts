/** Past this length, the runtime's encoder repays the cost of calling it. */
export const LOOPED_TEXT_LENGTH_MAX = 40;
export const UTF8_BYTES_PER_UNIT_MAX = 3;

/** Writes UTF-8 and returns the offset after it, or -1 if the text has a surrogate. */
export function putShortText(view: DataView, at: number, text: string): number {
  return putAscii(view, at, text) ? at + text.length : putBasicPlane(view, at, text);
}

/** Writes a byte for each character, and returns whether that was right: whether all were ASCII. */
function putAscii(view: DataView, at: number, text: string): boolean {
  let allBits = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    allBits |= unit;
    view.setUint8(at + i, unit);
  }
  return allBits < 0x80;
}

function putBasicPlane(view: DataView, start: number, text: string): number {
  let at = start;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) {
      view.setUint8(at++, unit);
      continue;
    }
    if (unit < 0x800) {
      view.setUint8(at++, 0xc0 | (unit >> 6));
    } else {
      if ((unit & 0xf800) === 0xd800) return -1;
      view.setUint8(at++, 0xe0 | (unit >> 12));
      view.setUint8(at++, 0x80 | ((unit >> 6) & 0x3f));
    }
    view.setUint8(at++, 0x80 | (unit & 0x3f));
  }
  return at;
}
