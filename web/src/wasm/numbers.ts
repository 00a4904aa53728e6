// Reads an answer of web/wasm/numbers.h, in the order in which it was written.

import type { Vec3 } from "../model/picture";
import type { Wasm } from "./module";

const MAX_NUMBERS = 96;

export class Numbers {
    private readonly values: Float64Array;
    private position = 0;

    constructor(wasm: Wasm, address: number) {
        const bytes = wasm.bytes(address, MAX_NUMBERS * Float64Array.BYTES_PER_ELEMENT);
        this.values = new Float64Array(bytes.slice().buffer);
    }

    /** Asks for the answers numbered from 0, until C gives none. */
    static list(wasm: Wasm, ask: (index: number) => number): Numbers[] {
        const answers: Numbers[] = [];
        for (let address = ask(0); address !== 0; address = ask(answers.length)) {
            answers.push(new Numbers(wasm, address));
        }
        return answers;
    }

    number(): number {
        return this.values[this.position++] ?? 0;
    }

    flag(): boolean {
        return this.number() !== 0;
    }

    vector(): Vec3 {
        return { x: this.number(), y: this.number(), z: this.number() };
    }
}
