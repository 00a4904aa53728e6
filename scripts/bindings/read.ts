// Reads the headers. Clang's syntax tree gives the declarations; their comments, the macros and the
// names of callbacks' parameters are not in it, and come from the text at the places that it names.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { Api, type CType, type Header, type Signature } from "./api.ts";

interface Node {
    kind: string;
    name?: string;
    loc?: { offset?: number };
    type?: { qualType: string };
    value?: string;
    storageClass?: string;
    completeDefinition?: boolean;
    inner?: Node[];
}

/** A node that is known to be in one of the headers. */
interface Placed extends Node {
    name: string;
    loc: { offset: number };
    type: { qualType: string };
}

/** A function, a macro or the name of a type, at the very end of a text. */
const lastDeclaration = /\n(?:SK_API [^;]*;|#define |typedef \w+ \w+;)[^\n]*\n$/;

function parseType(text: string): CType {
    return {
        base: /^(?:const )?(\w+)/.exec(text.replace("_Bool", "bool"))?.[1] ?? text,
        pointers: text.split("*").length - 1,
        isConst: text.startsWith("const "),
        length: Number(/\[(\d+)\]/.exec(text)?.[1] ?? 0),
    };
}

function unwrap(comment: string): string {
    return comment
        .replace(/^\/\*|\*\/$/g, "")
        .replace(/\n *\*? */g, " ")
        .replace(/ +/g, " ")
        .trim();
}

class Source {
    constructor(readonly text: string) {}

    declares(node: Node): node is Placed {
        return this.text.startsWith(node.name ?? "\0", node.loc?.offset);
    }

    /** The comment after the declaration at an offset, on its last line. */
    trailing(offset: number): string {
        const found = /^(?:[^\n(/]|\([^)]*\)|\/(?!\*))*(\/\*[\s\S]*?\*\/)/.exec(
            this.text.slice(offset),
        );
        return unwrap(found?.[1] ?? "");
    }

    /** The comment that ends on the line above. With `shared`, other declarations may lie between. */
    leading(offset: number, shared = false): string {
        let before = this.text.slice(0, this.text.lastIndexOf("\n", offset) + 1);
        while (shared && lastDeclaration.test(before)) {
            before = before.replace(lastDeclaration, "\n");
        }
        const start = before.lastIndexOf("/*");
        const alone = /(^|\n) *$/.test(before.slice(0, start));
        return alone && before.endsWith("*/\n") ? unwrap(before.slice(start, -1)) : "";
    }

    comment(offset: number, shared = false): string {
        return [this.leading(offset, shared), this.trailing(offset)].join(" ").trim();
    }

    /** That of a function type, whose parameters follow its name. */
    signature(node: Placed): Signature {
        const list = /\(([^)]*)\)/.exec(this.text.slice(node.loc.offset))?.[1] ?? "";
        return {
            result: resultOf(node),
            parameters: list.split(",").map((parameter) => ({
                name: /\w+$/.exec(parameter)?.[0] ?? "",
                type: parseType(parameter.trim()),
            })),
        };
    }
}

function resultOf(node: Placed): CType {
    return parseType(node.type.qualType.split("(")[0] ?? "");
}

function childrenOf(node: Node, kind: string): Placed[] {
    return (node.inner ?? []).filter((child) => child.kind === kind) as Placed[];
}

function valueIn(node: Node): string | undefined {
    return node.value ?? node.inner?.map(valueIn).find((value) => value !== undefined);
}

function readEnum(node: Node, source: Source, header: Header): void {
    const constants = childrenOf(node, "EnumConstantDecl");
    const first = constants[0];
    if (first === undefined || !source.declares(first)) {
        return;
    }
    header.enums.push({
        name: first.name,
        comment: source.leading(node.loc?.offset ?? 0, true),
        members: constants.map((constant) => ({
            name: constant.name,
            comment: source.comment(constant.loc.offset),
            value: valueIn(constant) ?? "",
        })),
    });
}

function readDeclaration(node: Placed, source: Source, header: Header): void {
    const name = node.name;
    const comment = source.comment(node.loc.offset, node.kind === "FunctionDecl");

    if (node.kind === "RecordDecl" && node.completeDefinition) {
        const fields = childrenOf(node, "FieldDecl").map((field) => ({
            name: field.name,
            comment: source.comment(field.loc.offset),
            type: parseType(field.type.qualType),
            callback: field.type.qualType.includes("(") ? source.signature(field) : undefined,
        }));
        header.structs.push({ name, comment, fields });
    } else if (node.kind === "RecordDecl") {
        header.handles.push({ name, comment });
    } else if (node.kind === "TypedefDecl" && node.type.qualType.includes("(")) {
        header.callbacks.push({ name, comment, ...source.signature(node) });
    } else if (node.kind === "FunctionDecl" && node.storageClass !== "static") {
        const parameters = childrenOf(node, "ParmVarDecl").map((parameter) => ({
            name: parameter.name,
            type: parseType(parameter.type.qualType),
        }));
        header.functions.push({ name, comment, result: resultOf(node), parameters });
    }
}

function readHeader(name: string, source: Source, nodes: Node[]): Header {
    const macros = [...source.text.matchAll(/^#define (SK_\w+) +(.+?)(?: *\/\*.*)?$/gm)]
        .map((found) => ({
            name: found[1] ?? "",
            value: found[2] ?? "",
            comment: source.comment(found.index),
        }))
        .filter((macro) => macro.name !== "SK_API" && macro.name !== "SK_EXPORT");

    const header: Header = {
        name,
        comment: unwrap(source.text.slice(0, source.text.indexOf("*/") + 2)),
        macros,
        enums: [],
        structs: [],
        handles: [],
        callbacks: [],
        functions: [],
    };
    for (const node of nodes) {
        if (node.kind === "EnumDecl") {
            readEnum(node, source, header);
        } else if (node.name?.startsWith("sk_") && source.declares(node)) {
            readDeclaration(node, source, header);
        }
    }
    return header;
}

/** Reads all that skirmish/skirmish.h includes from a folder. */
export function readApi(include: string): Api {
    const options = ["-std=c17", "-fsyntax-only", "-Xclang", "-ast-dump=json", `-I${include}`];
    const dump = execFileSync("clang", [...options, `${include}/skirmish/skirmish.h`], {
        encoding: "utf8",
        maxBuffer: 1 << 28,
    });
    const nodes = (JSON.parse(dump) as Node).inner ?? [];

    const names = readdirSync(`${include}/skirmish`).filter((name) => name.endsWith(".h"));
    const headers = names.sort().map((name) => {
        // Clang's offsets count bytes.
        const text = readFileSync(`${include}/skirmish/${name}`, "latin1");
        return readHeader(name, new Source(text), nodes);
    });
    return new Api(headers);
}
