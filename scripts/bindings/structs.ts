// Structs. A frozen one has public fields. One that starts with its size has properties, through
// which a new one takes that size and the library's defaults when it is first used.

import type { Api, Field, Struct } from "./api.ts";
import { rawFields } from "./choices.ts";
import { camel, enumName, enumOf, friendlyType, pascal, singular, typeName } from "./names.ts";
import { block, type Lines, paragraphs, summary } from "./text.ts";

const hidden = "[EditorBrowsable(EditorBrowsableState.Never)]";

function isPointer(field: Field): boolean {
    return field.type.pointers > 0;
}

function isUnused(field: Field): boolean {
    return field.name.startsWith("unused");
}

/** Whether the struct points to memory that a caller would have to pin. */
export function borrows(struct: Struct): boolean {
    return struct.fields.some(isPointer);
}

class StructWriter {
    readonly name: string;
    readonly hasDefaults: boolean;
    readonly isWritable: boolean;

    constructor(
        readonly api: Api,
        readonly struct: Struct,
    ) {
        this.name = typeName(struct.name);
        this.hasDefaults = api.hasDefaults(struct.name);
        this.isWritable = this.hasDefaults || api.goesIn(struct.name);
    }

    typeOf(field: Field): string {
        const use = enumOf(this.api, field);
        if (isPointer(field)) {
            return "IntPtr";
        }
        if (use !== undefined && field.type.base === "uint32_t") {
            return enumName(use.declared) + (use.asBits ? "s" : "");
        }
        return friendlyType(this.struct.name, field.name, field.type);
    }

    /** The field itself, under its C name. */
    storage(field: Field): string {
        const { base, length } = field.type;
        if (length === 0) {
            return `private ${this.typeOf(field).replace("bool", "uint")} ${field.name};`;
        }
        // A fixed buffer can only hold numbers.
        return base === "sk_vec3"
            ? `private fixed float ${field.name}[${length} * 3];`
            : `private fixed ${typeName(base)} ${field.name}[${length}];`;
    }

    property(field: Field): Lines {
        const type = this.typeOf(field);
        const stored = this.hasDefaults
            ? `size == 0 ? Default.${field.name} : ${field.name}`
            : field.name;
        const read = type === "bool" ? `(${stored}) != 0` : stored;
        const written = type === "bool" ? "value ? 1u : 0u" : "value";

        if (!this.isWritable) {
            return field.type.base === "char"
                ? [`public string ${pascal(field.name)} => Utf8.Read((byte*)${field.name});`]
                : [`public ${type} ${pascal(field.name)} => ${read};`];
        }
        const isRaw = isPointer(field) || rawFields.has(`${this.struct.name}.${field.name}`);
        const name = pascal(field.name) + (isPointer(field) ? "Pointer" : "");
        return block(
            [...(isRaw ? [hidden] : []), `public ${type} ${name}`],
            [`get { return ${read}; }`, `set { Prepare(); ${field.name} = ${written}; }`],
        );
    }

    text(field: Field): Lines {
        const name = pascal(field.name);
        const pinned = `fixed (byte* text = ${field.name})`;
        const setter = `set { Prepare(); ${pinned} Utf8.Write(value, text, ${field.type.length}, "${name}"); }`;
        return block(`public string ${name}`, [
            `get { ${pinned} return Utf8.Read(text, ${field.type.length}); }`,
            ...(this.isWritable ? [setter] : []),
        ]);
    }

    array(field: Field): Lines {
        const type = this.typeOf(field);
        const name = pascal(singular(field.name));
        const element = field.type.base === "sk_vec3" ? "float" : typeName(field.type.base);
        const start = ["Prepare();", `fixed (${element}* items = ${field.name})`];
        const item = `((${type}*)items)[Require.Index(index, ${field.type.length})]`;

        const methods = [
            block(`public ${type} Get${name}(int index)`, [...start, `    return ${item};`]),
        ];
        if (this.isWritable) {
            const head = `public void Set${name}(int index, ${type} value)`;
            methods.push(block(head, [...start, `    ${item} = value;`]));
        }
        const count = `${singular(field.name)}_count`;
        if (this.isWritable && this.struct.fields.some((other) => other.name === count)) {
            const body = [`Set${name}((int)${pascal(count)}, value);`, `${count}++;`];
            methods.push(block(`public void Add${name}(${type} value)`, body));
        }
        return paragraphs(
            methods.map((method) => [...summary(this.api, field.comment), ...method]),
        );
    }

    accessors(field: Field): Lines {
        if (field.type.length > 0 && field.type.base !== "char") {
            return this.array(field);
        }
        const lines = field.type.length > 0 ? this.text(field) : this.property(field);
        return [...summary(this.api, field.comment), ...lines];
    }

    defaults(): Lines {
        const size = `(uint)sizeof(${this.name})`;
        const fill = this.hasDefaults
            ? `Native.${pascal(this.struct.name)}Init(&value, ${size});`
            : `value.size = ${size};`;
        return paragraphs([
            block(
                [
                    "/// <summary>What a new one holds, with the size that <c>Native</c> needs.</summary>",
                    `public static ${this.name} Default`,
                ],
                block("get", [`var value = new ${this.name}();`, fill, "return value;"]),
            ),
            block("internal void Prepare()", ["if (size == 0)", "    this = Default;"]),
        ]);
    }

    sized(): Lines {
        const shown = this.struct.fields.slice(1).filter((field) => !isUnused(field));
        return paragraphs([
            this.struct.fields.map((field) => this.storage(field)),
            this.defaults(),
            ...shown.map((field) => this.accessors(field)),
        ]);
    }

    frozen(): Lines {
        const fields = this.struct.fields.flatMap((field) => {
            if (isUnused(field)) {
                return [this.storage(field)];
            }
            const lines =
                field.type.length > 0
                    ? [this.storage(field), ...this.text(field)]
                    : [`public ${this.typeOf(field)} ${pascal(field.name)};`];
            return [...summary(this.api, field.comment), ...lines];
        });
        const isPlain = this.struct.fields.every((it) => !isPointer(it) && it.type.length === 0);
        return paragraphs([fields, isPlain ? this.maker() : []]);
    }

    maker(): Lines {
        const fields = this.struct.fields.filter((field) => !isUnused(field));
        const parameters = fields.map((field) => `${this.typeOf(field)} ${camel(field.name)}`);
        return block(
            `public ${this.name}(${parameters.join(", ")}) : this()`,
            fields.map((field) => `${pascal(field.name)} = ${camel(field.name)};`),
        );
    }
}

function identity(name: string): Lines {
    return [
        `public static ${name} None => default;`,
        "public bool IsNone => Generation == 0;",
        "",
        `public bool Equals(${name} other) => Slot == other.Slot && Generation == other.Generation;`,
        `public override bool Equals(object other) => other is ${name} && Equals((${name})other);`,
        "public override int GetHashCode() => unchecked((int)(Slot ^ Generation << 16));",
        'public override string ToString() => IsNone ? "none" : $"{Slot}.{Generation}";',
        `public static bool operator ==(${name} a, ${name} b) => a.Equals(b);`,
        `public static bool operator !=(${name} a, ${name} b) => !a.Equals(b);`,
    ];
}

export function writeStruct(api: Api, struct: Struct): Lines {
    const writer = new StructWriter(api, struct);
    const isId = struct.name.endsWith("_id");
    const head = [
        ...summary(api, struct.comment),
        `[StructLayout(LayoutKind.Sequential), NativeName("${struct.name}")]`,
        `public unsafe partial struct ${writer.name}${isId ? ` : IEquatable<${writer.name}>` : ""}`,
    ];
    const body = api.isSized(struct.name) ? writer.sized() : writer.frozen();
    return block(head, paragraphs([body, isId ? identity(writer.name) : []]));
}
