// The little reading and editing of wasm files that must work with no npm package.

/** @typedef {{ name: string, kind: number, index: number }} Export */
/** @typedef {{ id: number, content: Buffer }} Section */

const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;
const [CUSTOM_SECTION, EXPORT_SECTION, CODE_SECTION, DATA_SECTION, DATA_COUNT_SECTION] = [0, 7, 10, 11, 12];

/** LEB128. @type {(value: number) => number[]} */
const encodeNumber = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encodeNumber(value >> 7)]);
/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([Buffer.from(encodeNumber(bytes.length)), bytes]);

/** @param {Buffer} bytes */
function reader(bytes) {
  let offset = 0;
  /** @returns {number} */
  function number() {
    const byte = bytes.readUInt8(offset++);
    return byte < 128 ? byte : byte - 128 + 128 * number();
  }
  function vector() {
    const length = number();
    offset += length;
    return bytes.subarray(offset - length, offset);
  }
  return { number, vector, isDone: () => offset >= bytes.length };
}

/** @param {Buffer} wasm */
function sectionsOf(wasm) {
  const read = reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (!read.isDone()) sections.push({ id: read.number(), content: read.vector() });
  return sections;
}

/** @type {(wasm: Buffer, sections: Section[]) => Buffer} */
function withSections(wasm, sections) {
  const encoded = sections.flatMap(({ id, content }) => [Buffer.of(id), withLength(content)]);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...encoded]);
}

/**
 * @param {Buffer} wasm
 * @param {(exports: Export[]) => Export[]} change
 */
export function changeExports(wasm, change) {
  const sections = sectionsOf(wasm);
  const section = sections.find(({ id }) => id === EXPORT_SECTION);
  if (!section) throw new Error("The wasm file has no export section");
  const read = reader(section.content);
  const exports = Array.from({ length: read.number() }, () => ({
    name: read.vector().toString(),
    kind: read.number(),
    index: read.number(),
  }));
  const entries = change(exports).map(({ name, kind, index }) =>
    Buffer.from([...withLength(Buffer.from(name)), kind, ...encodeNumber(index)]),
  );
  section.content = Buffer.concat([Buffer.from(encodeNumber(entries.length)), ...entries]);
  return withSections(wasm, sections);
}

/** Only the splitter needs them, and the other tools pass them on. @param {Buffer} wasm */
export function withoutRelocations(wasm) {
  const isKept = (/** @type {Section} */ { id, content }) =>
    id !== CUSTOM_SECTION || !/^(linking$|reloc\.)/.test(reader(content).vector().toString());
  return withSections(wasm, sectionsOf(wasm).filter(isKept));
}

/** Only bulk memory needs that section, and Safari 14 cannot read it. @param {Buffer} wasm */
export const withoutDataCount = (wasm) =>
  withSections(
    wasm,
    sectionsOf(wasm).filter(({ id }) => id !== DATA_COUNT_SECTION),
  );

/** The size of the code and the data, without names and types. @param {Buffer} wasm */
export const contentBytes = (wasm) =>
  sectionsOf(wasm)
    .filter(({ id }) => id === CODE_SECTION || id === DATA_SECTION)
    .reduce((total, { content }) => total + content.length, 0);

/** @param {Buffer} wasm */
export function functionBodies(wasm) {
  const read = reader(sectionsOf(wasm).find(({ id }) => id === CODE_SECTION)?.content ?? Buffer.of(0));
  return Array.from({ length: read.number() }, read.vector);
}

/**
 * For a file that has no names. There is one for each body.
 * @param {Buffer} wasm
 * @param {string[]} names
 */
export function withFunctionNames(wasm, names) {
  const first = importsOf(wasm).filter(({ kind }) => kind === "function").length;
  const entries = names.flatMap((name, index) => [
    ...encodeNumber(first + index),
    ...withLength(Buffer.from(name)),
  ]);
  const list = withLength(Buffer.from([...encodeNumber(names.length), ...entries]));
  const content = Buffer.concat([withLength(Buffer.from("name")), Buffer.of(FUNCTION_NAMES), list]);
  return withSections(wasm, [...sectionsOf(wasm), { id: CUSTOM_SECTION, content }]);
}

/** @param {Buffer} wasm */
export const importsOf = (wasm) => WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
