// The methods that follow from a function's signature alone.

import type { Api, CFunction, Header } from "./api.ts";
import { Call, noRule, type Output } from "./call.ts";
import { expectedFailures, stackTypes, views, writtenByHand } from "./choices.ts";
import { friendlyType, methodName, pascal, receiverOf, typeName } from "./names.ts";
import { block, type Lines, paragraphs, summary } from "./text.ts";

export function isWrittenByHand(api: Api, { name, parameters }: CFunction): boolean {
    const makes = parameters.some(({ type }) => api.isHandle(type.base) && type.pointers === 2);
    const destroys = name === `${parameters[0]?.type.base}_destroy`;
    return makes || destroys || writtenByHand.has(name);
}

/** The ways in which one call can be offered. */
class MethodWriter {
    readonly invocation: string;

    constructor(
        readonly call: Call,
        readonly name: string,
        readonly access: string,
    ) {
        this.invocation = `Native.${pascal(call.declared.name)}(${call.passed.join(", ")})`;
    }

    body(statements: Lines): Lines {
        const { preparations, outputs, scopes } = this.call;
        return [
            ...preparations,
            ...outputs.map((output) => `var ${output.name}Out = ${output.blank};`),
            ...(scopes.length > 0 ? block(scopes, statements) : statements),
        ];
    }

    method(result: string, name: string, more: string[], statements: Lines): Lines {
        const parameters = [...this.call.parameters, ...more].join(", ");
        return block(`${this.access} ${result} ${name}(${parameters})`, this.body(statements));
    }

    /** Calls, and throws for any failure but those expected. */
    checked(expected: string[] = []): Lines {
        const check = `${this.call.checker}.Success(status${this.call.hasError ? ", &error" : ""});`;
        const unexpected = expected.map((status) => `status != Status.${status}`).join(" && ");
        return [
            `Status status = ${this.invocation};`,
            ...(expected.length > 0 ? [`if (${unexpected})`, `    ${check}`] : [check]),
        ];
    }

    command(): Lines {
        const expected = expectedFailures[this.call.declared.name];
        return expected === undefined
            ? this.method("void", this.name, [], this.checked())
            : this.method("Status", this.name, [], [...this.checked(expected), "return status;"]);
    }

    getter({ name, type }: Output): Lines {
        return name === "count"
            ? this.method("int", this.name, [], [...this.checked(), "return (int)countOut;"])
            : this.method(type, this.name, [], [...this.checked(), `return ${name}Out;`]);
    }

    tryGetter({ name, type }: Output): Lines {
        const statements = [
            ...this.checked(["NotFound", "StaleId"]),
            `${name} = ${name}Out;`,
            "return status >= Status.Ok;",
        ];
        return this.method("bool", `Try${this.name}`, [`out ${type} ${name}`], statements);
    }

    trySaver(): Lines {
        const statements = [
            ...this.checked(["Full"]),
            "size = checked((int)sizeOut.ToUInt64());",
            "return status >= Status.Ok;",
        ];
        return this.method("bool", `Try${this.name}`, ["out int size"], statements);
    }

    saver(): Lines {
        const parameters = this.call.parameters.slice(0, -1);
        const names = parameters.map((parameter) => `${parameter.split(" ")[1]}, `).join("");
        return block(`${this.access} byte[] ${this.name}(${parameters.join(", ")})`, [
            "var bytes = new byte[0];",
            "int size;",
            `while (!Try${this.name}(${names}bytes, out size))`,
            "    bytes = Require.MoreRoom(bytes, size);",
            "return bytes;",
        ]);
    }

    /** For a function that returns no status. */
    plain(mayBeProperty: boolean): Lines {
        const { declared, outputs, fills } = this.call;
        let type = friendlyType(declared.name, "result", declared.result);
        let value = this.invocation;
        if (declared.result.base === "char") {
            [type, value] = ["string", `Utf8.Read(${value})`];
        } else if (declared.result.pointers > 0) {
            throw noRule(declared, "its result");
        } else if (type === "bool") {
            value = `${value} != 0`;
        } else if (fills) {
            [type, value] = ["int", `(int)${value}`];
        }

        if (type === "void") {
            return this.method(type, this.name, [], [`${value};`]);
        }
        if (outputs.length > 0) {
            const parameters = outputs.map((output) => `out ${output.type} ${output.name}`);
            const copies = outputs.map(({ name }) => `${name} = ${name}Out;`);
            const statements = [`${type} answer = ${value};`, ...copies, "return answer;"];
            return this.method(type, this.name, parameters, statements);
        }
        if (mayBeProperty && this.call.parameters.length === 0) {
            const getter = block("get", this.body([`return ${value};`]));
            return block(`${this.access} ${type} ${this.name}`, getter);
        }
        return this.method(type, this.name, [], [`return ${value};`]);
    }
}

function onlyReads({ parameters }: CFunction): boolean {
    return parameters[0]?.type.isConst ?? true;
}

/** Drops what a comment says of NULL that does not hold for a method. */
function withoutPointers(comment: string): string {
    return comment
        .replace(/ ?`\w+` may be NULL\.|, which may be NULL,/g, "")
        .replace(/\bA NULL (?=def|body)/g, "A blank ")
        .replaceAll("NULL", "null");
}

function writeMethods(api: Api, declared: CFunction): Lines {
    const call = new Call(api, declared);
    const access = receiverOf(api, declared) === undefined ? "public static" : "public";
    const writer = new MethodWriter(call, methodName(api, declared), access);
    const [output, ...others] = call.outputs;

    let methods: Lines[];
    if (declared.result.base !== "sk_status") {
        methods = [writer.plain(onlyReads(declared))];
    } else if (output === undefined) {
        methods = [writer.command()];
    } else if (others.length > 0) {
        throw noRule(declared, "its several outputs");
    } else if (call.saves) {
        methods = [writer.saver(), writer.trySaver()];
    } else if (/^(Get|Find)/.test(writer.name)) {
        methods = [writer.getter(output), writer.tryGetter(output)];
    } else {
        methods = [writer.getter(output)];
    }
    const comment = summary(api, withoutPointers(declared.comment));
    return paragraphs(methods.map((method) => [...comment, ...method]));
}

/** The heads of the types that offer a function. */
function ownersOf(api: Api, declared: CFunction): string[] {
    const receiver = receiverOf(api, declared);
    if (receiver === undefined) {
        return ["public static unsafe partial class Sk"];
    }
    const head = (name: string, kind: string): string =>
        `public unsafe ${stackTypes.has(name) ? "ref partial struct" : `partial ${kind}`} ${name}`;

    const owners = [head(typeName(receiver), api.isHandle(receiver) ? "class" : "struct")];
    const view = views[receiver];
    const isLeftOut = view?.without.includes(methodName(api, declared));
    if (view !== undefined && !isLeftOut && (onlyReads(declared) || !view.onlyReads)) {
        owners.push(head(view.name, "struct"));
    }
    return owners;
}

export function writeOwners(api: Api, header: Header): Lines {
    const owners = new Map<string, Lines[]>();
    for (const declared of header.functions) {
        if (declared.name.endsWith("_init") || isWrittenByHand(api, declared)) {
            continue;
        }
        for (const owner of ownersOf(api, declared)) {
            owners.set(owner, [...(owners.get(owner) ?? []), writeMethods(api, declared)]);
        }
    }
    return paragraphs([...owners].map(([head, methods]) => block(head, paragraphs(methods))));
}
