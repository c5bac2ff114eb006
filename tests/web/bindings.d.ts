/** Defined by `bindings.js`, which the build generates. It loads the game's module, and runs it. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
