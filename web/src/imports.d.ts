// What the bundler makes of files that are not TypeScript.

declare module "*.css";

declare module "skirmish.wasm" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
