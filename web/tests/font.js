// Writes the least TrueType font that has one character, so that no test needs a font of the system.

const shorts = (...values) => Buffer.from(values.flatMap((it) => [(it >> 8) & 255, it & 255]));
const longs = (...values) => shorts(...values.flatMap((it) => [it >>> 16, it]));
const zeros = (count) => Array(count).fill(0);

/** Its glyph is blank. */
export function fontWith(codePoint) {
  const tables = Object.entries({
    cmap: Buffer.concat([shorts(0, 1, 3, 10), longs(12, 12 << 16, 28, 0, 1, codePoint, codePoint, 1)]),
    glyf: longs(0),
    head: Buffer.concat([longs(1 << 16, 0, 0, 0x5f0f3cf5), shorts(0, 1000, ...zeros(18))]),
    hhea: shorts(1, 0, 800, -200, ...zeros(13), 2),
    hmtx: shorts(1000, 0, 1000, 0),
    loca: shorts(...zeros(4)),
    maxp: shorts(1, 0, 2, ...zeros(13)),
  });
  let offset = 12 + 16 * tables.length;
  const records = tables.flatMap(([tag, { length }]) => [Buffer.from(tag), longs(0, (offset += length) - length, length)]);
  return Buffer.concat([shorts(1, 0, tables.length, 0, 0, 0), ...records, ...tables.map(([, bytes]) => bytes)]);
}
