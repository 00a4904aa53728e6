// The little of Node that the generator uses.

declare const process: { argv: string[]; exitCode: number };

declare module "node:child_process" {
    export function execFileSync(
        program: string,
        parameters: string[],
        options: { encoding: "utf8"; maxBuffer: number },
    ): string;
}

declare module "node:crypto" {
    interface Hash {
        update(text: string): Hash;
        digest(encoding: "hex"): string;
    }
    export function createHash(algorithm: string): Hash;
}

declare module "node:fs" {
    export function existsSync(path: string): boolean;
    export function mkdirSync(path: string, options: { recursive: true }): void;
    export function readFileSync(path: string, encoding: "utf8" | "latin1"): string;
    export function readdirSync(path: string): string[];
    export function rmSync(path: string): void;
    export function statSync(path: string): { isDirectory(): boolean };
    export function writeFileSync(path: string, text: string): void;
}
