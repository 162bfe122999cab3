// What `kernels.py` needs of the browser to run the kernels that the site's builder has compiled.

import { Archive } from "./archive.js";

/** @param {any} pyodide @param {string} address @param {string} extractDir on Python's path */
export async function unpackNumpy(pyodide, address, extractDir) {
  const numpy = await Archive.load(address);
  if (!numpy.isCompiled) {
    const expand = pyodide.runPython("import lzma; lambda xz: lzma.decompress(xz.to_bytes())");
    const zip = expand(await numpy.content.arrayBuffer());
    numpy.content = new Blob([zip.toJs()]);
    zip.destroy();
  }
  pyodide.unpackArchive(await numpy.content.arrayBuffer(), "zip", { extractDir });
  return numpy;
}

/**
 * A kernel works in Python's own memory, so that arrays are never copied.
 * @param {any} python Pyodide's Emscripten module
 * @returns {(code: any, constants: number, stack: number) => unknown} see `wasm/stand_in.py`
 */
export const instantiatorFor = (python) => (code, constants, stack) => {
  const kernel = new WebAssembly.Module(code.toJs());
  // LLVM counts on a few routines of the C library, such as a product of 128 bits.
  const routines = WebAssembly.Module.imports(kernel).map(({ name }) => [name, python[`_${name}`]]);
  const env = {
    ...Object.fromEntries(routines),
    __linear_memory: python.memory,
    __memory_base: new WebAssembly.Global({ value: "i32" }, constants),
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, stack),
  };
  return new WebAssembly.Instance(kernel, { env }).exports.run;
};
