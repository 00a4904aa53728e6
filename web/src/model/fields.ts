// A run of records (docs/reference/recordings.md), read one field at a time.

import { NONE, type Vec3 } from "./picture";

const HEADER_BYTES = 8;
const MOST_POINTS = 25;
const HASH_MASK = 0xffffff;
const MICROSECONDS = 1e6;

const utf8 = new TextDecoder();

/** Fields past the end of a record read as zero, so that a later version can append some. */
export class Fields {
    /** Of the record that is being read. */
    tag = 0;

    private readonly view: DataView;
    private readonly texts = new Map<number, string>();
    private start = 0;
    private at = 0;
    private end = 0;

    constructor(private readonly bytes: Uint8Array) {
        this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    }

    /** Goes on to the next record. False after the last. */
    next(): boolean {
        this.start = this.end;
        const left = this.bytes.length - this.start;
        if (left === 0) {
            return false;
        }
        if (left < HEADER_BYTES) {
            throw this.damage("a record's header is cut short");
        }

        const length = this.view.getUint32(this.start + 4, true);
        if (length > left - HEADER_BYTES) {
            throw this.damage("a record runs past the end");
        }
        this.tag = this.view.getUint32(this.start, true);
        this.at = this.start + HEADER_BYTES;
        this.end = this.at + length;
        return true;
    }

    damage(cause: string): Error {
        return new Error(`the records are damaged at byte ${this.start}: ${cause}`);
    }

    /** What is left of the record. It is no copy. */
    rest(): Uint8Array {
        return this.bytes.subarray(Math.min(this.at, this.end), this.end);
    }

    whole(): number {
        this.at += 4;
        return this.at <= this.end ? this.view.getUint32(this.at - 4, true) : 0;
    }

    signed(): number {
        return this.whole() | 0;
    }

    wholeOrNull(): number | null {
        const value = this.whole();
        return value === NONE ? null : value;
    }

    real(): number {
        this.at += 4;
        const value = this.at <= this.end ? this.view.getFloat32(this.at - 4, true) : 0;
        if (!Number.isFinite(value)) {
            throw this.damage("a number is not finite");
        }
        return value;
    }

    /** In seconds. */
    time(): number {
        const low = this.whole();
        return (low + this.whole() * 2 ** 32) / MICROSECONDS;
    }

    point(): Vec3 {
        return { x: this.real(), y: this.real(), z: this.real() };
    }

    points(): Vec3[] {
        const count = this.whole();
        if (count > MOST_POINTS) {
            throw this.damage("a path or a shape has too many points");
        }

        const points: Vec3[] = [];
        while (points.length < count) {
            points.push(this.point());
        }
        return points;
    }

    text(): string {
        if (this.at >= this.end) {
            return "";
        }
        const first = this.at + 1;
        this.at = first + this.view.getUint8(this.at);
        if (this.at > this.end) {
            throw this.damage("a text runs past the end of its record");
        }

        return this.recall(first, this.at);
    }

    /** Most texts are a few names, over and over. Each is decoded once, and found by a hash. */
    private recall(first: number, end: number): string {
        const { bytes } = this;
        let hash = 0;
        for (let at = first; at < end; at++) {
            hash = (hash * 31 + (bytes[at] ?? 0)) & HASH_MASK;
        }

        const known = this.texts.get(hash);
        if (known?.length === end - first && this.spells(known, first)) {
            return known;
        }
        const text = utf8.decode(bytes.subarray(first, end));
        this.texts.set(hash, text);
        return text;
    }

    private spells(text: string, first: number): boolean {
        for (let index = 0; index < text.length; index++) {
            if (text.charCodeAt(index) !== this.bytes[first + index]) {
                return false;
            }
        }
        return true;
    }
}
