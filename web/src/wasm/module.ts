// The core and the arena as WebAssembly, with the glue in web/wasm/.

import moduleBytes from "skirmish.wasm";

interface Runtime {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
}

/** Memory may move whenever C allocates, so a view of it lasts only until the next call. */
export class Wasm {
    private constructor(private readonly runtime: Runtime) {}

    static async load(): Promise<Wasm> {
        const { instance } = await WebAssembly.instantiate(moduleBytes, {});
        const runtime = instance.exports as unknown as Runtime;
        runtime._initialize();
        return new Wasm(runtime);
    }

    /** The exports, as one file of glue declares them. */
    functions<Exports>(): Exports {
        return this.runtime as Exports;
    }

    allocate(size: number): number {
        const address = this.runtime.malloc(Math.max(size, 1)) >>> 0;
        if (address === 0) {
            throw new Error(`Out of memory: ${size} bytes were needed.`);
        }
        return address;
    }

    free(address: number): void {
        this.runtime.free(address);
    }

    /** Lends C a copy of some bytes for the length of a call. */
    withBytes<Result>(bytes: Uint8Array, use: (address: number, size: number) => Result): Result {
        const address = this.allocate(bytes.length);
        try {
            this.bytes(address, bytes.length).set(bytes);
            return use(address, bytes.length);
        } finally {
            this.free(address);
        }
    }

    bytes(address: number, count: number): Uint8Array {
        return new Uint8Array(this.runtime.memory.buffer, address >>> 0, count);
    }

    floats(address: number, count: number): Float32Array {
        return new Float32Array(this.runtime.memory.buffer, address >>> 0, count);
    }

    words(address: number, count: number): Uint32Array {
        return new Uint32Array(this.runtime.memory.buffer, address >>> 0, count);
    }

    /** Reads terminated UTF-8. */
    text(address: number): string {
        const rest = new Uint8Array(this.runtime.memory.buffer, address >>> 0);
        return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    }
}
