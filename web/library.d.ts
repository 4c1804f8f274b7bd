// What wasm-bindgen writes to dist/library.js.

export function initSync(options: { module: WebAssembly.Module }): void;
export function run(request: string): string;
