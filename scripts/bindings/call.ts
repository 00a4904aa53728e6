// Works out from a C function's parameters what a C# method takes, holds and passes on.

import type { Api, CFunction, Parameter } from "./api.ts";
import { defaultArguments } from "./choices.ts";
import { camel, friendlyType, receiverOf, singular, typeName } from "./names.ts";
import { borrows } from "./structs.ts";
import type { Lines } from "./text.ts";

export interface Output {
    name: string;
    type: string;
    /** What it is set to before the call. */
    blank: string;
}

export class Call {
    /** The method's own. */
    readonly parameters: string[] = [];
    /** The C function's. */
    readonly passed: string[] = [];
    readonly preparations: Lines = [];
    /** The `using` and `fixed` statements round the call. */
    readonly scopes: Lines = [];
    readonly outputs: Output[] = [];
    /** What turns a status into an exception. */
    checker = "Require";
    hasError = false;
    /** It writes bytes, and says how many it needs. */
    saves = false;
    /** It writes a list. */
    fills = false;

    private strings = 0;

    constructor(
        private readonly api: Api,
        readonly declared: CFunction,
    ) {
        const rest = [...declared.parameters];
        if (receiverOf(api, declared) !== undefined) {
            this.addReceiver(rest.shift() as Parameter);
        }
        for (let next = rest.shift(); next !== undefined; next = rest.shift()) {
            if (isCountOf(next, rest[0])) {
                this.addSpan(next, rest.shift() as Parameter);
            } else {
                this.add(next);
            }
        }
    }

    private declare(type: string, { name }: Parameter, otherwise?: string): void {
        const value = defaultArguments[`${this.declared.name}.${name}`] ?? otherwise;
        this.parameters.push(`${type} ${camel(name)}${value ? ` = ${value}` : ""}`);
    }

    private typeOf({ name, type }: Parameter): string {
        return friendlyType(this.declared.name, name, type);
    }

    private addReceiver({ type }: Parameter): void {
        if (this.api.isHandle(type.base)) {
            this.scopes.push(`using (Lease self = ${type.isConst ? "Read" : "Change"}())`);
            this.passed.push("self.Pointer");
            this.checker = "self";
            return;
        }
        if (this.api.isSized(type.base)) {
            this.preparations.push("Prepare();");
        }
        this.scopes.push(`fixed (${typeName(type.base)}* self = &this)`);
        this.passed.push("self");
    }

    private addSpan(parameter: Parameter, count: Parameter): void {
        const { base, isConst } = parameter.type;
        const name = camel(parameter.name);
        const item = base === "void" ? "byte" : this.typeOf(parameter);
        if (this.api.isSized(base) || parameter.type.pointers > 1) {
            this.refuse(parameter);
        }
        this.declare(`${isConst ? "ReadOnlySpan" : "Span"}<${item}>`, parameter);
        this.scopes.push(`fixed (${item}* ${name}Start = &MemoryMarshal.GetReference(${name}))`);
        this.passed.push(`${name}Start`, `(${typeName(count.type.base)})${name}.Length`);
        this.saves ||= !isConst && base === "void";
        this.fills ||= !isConst;
    }

    private add(parameter: Parameter): void {
        const { base, pointers, isConst } = parameter.type;
        const name = camel(parameter.name);
        const type = this.typeOf(parameter);
        const struct = this.api.struct(base);

        if (pointers === 0) {
            this.declare(type, parameter);
            this.passed.push(type === "bool" ? `(byte)(${name} ? 1 : 0)` : name);
        } else if (pointers > 1) {
            this.refuse(parameter);
        } else if (base === "sk_error") {
            this.preparations.push("var error = new RawError();");
            this.passed.push("&error");
            this.hasError = true;
        } else if (base === "char" && isConst) {
            this.declare("string", parameter);
            this.scopes.push(`fixed (byte* ${name}Text = Utf8.Encode(${name}, ${this.strings++}))`);
            this.passed.push(`${name}Text`);
        } else if (this.api.isHandle(base) && isConst) {
            this.declare(type, parameter);
            this.scopes.push(`using (Lease ${name}Lease = Lease.Of(${name}))`);
            this.passed.push(`${name}Lease.Pointer`);
        } else if (parameter.name.endsWith("s") || this.api.isHandle(base) || type === "bool") {
            this.refuse(parameter); // A plural is a list, and nothing here says how long.
        } else if (!isConst) {
            const blank = this.api.isSized(base) ? `${type}.Default` : `default(${type})`;
            this.outputs.push({ name, type, blank });
            this.passed.push(`&${name}Out`);
        } else if (struct !== undefined && !borrows(struct)) {
            const isOptional = parameter.name === "def" && this.declared.name.endsWith("_create");
            this.declare(type, parameter, isOptional ? "default" : undefined);
            this.preparations.push(...(this.api.isSized(base) ? [`${name}.Prepare();`] : []));
            this.passed.push(`&${name}`);
        } else {
            this.refuse(parameter);
        }
    }

    private refuse(parameter: Parameter): never {
        throw noRule(this.declared, `its parameter "${parameter.name}"`);
    }
}

function isCountOf(list: Parameter, count: Parameter | undefined): boolean {
    const names = ["count", "capacity", "size", `${singular(list.name)}_count`];
    return list.type.pointers > 0 && count?.type.pointers === 0 && names.includes(count.name);
}

export function noRule(declared: CFunction, what: string): Error {
    return new Error(
        `${declared.name}: no rule covers ${what}. Write its method in ` +
            "integrations/unity/Runtime/Core, and list it in writtenByHand in choices.ts",
    );
}
