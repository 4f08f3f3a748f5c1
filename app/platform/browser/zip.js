// A browser downloads one file at a time, so a folder goes as a ZIP archive, uncompressed.

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; ++bit) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}

/** Takes [name, bytes] pairs, and returns the parts of a Blob. */
function zip(files) {
  const pairs = (...values) => new Uint16Array(values);
  const quads = (...values) => new Uint32Array(values);
  const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.byteLength, 0);
  const [version, utf8Names, stored] = [20, 0x800, 0];
  const now = new Date();
  const time = now.getHours() << 11 | now.getMinutes() << 5;
  const date = (now.getFullYear() - 1980) << 9 | (now.getMonth() + 1) << 5 | now.getDate();

  const body = [];
  const index = [];
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const header = [pairs(version, utf8Names, stored, time, date), quads(crc32(bytes), bytes.length, bytes.length),
                    pairs(name.length, 0)];
    index.push(quads(0x02014b50), pairs(version), ...header, pairs(0, 0, 0), quads(0, sizeOf(body)), name);
    body.push(quads(0x04034b50), ...header, name, bytes);
  }
  const end = [quads(0x06054b50), pairs(0, 0, files.length, files.length), quads(sizeOf(index), sizeOf(body)), pairs(0)];
  return [...body, ...index, ...end];
}
