// Runs the kernels that the site's builder has compiled. They work in Python's own memory.

/**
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
