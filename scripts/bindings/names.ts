// From C's names and types to C#'s.

import type { Api, CFunction, CType, Enum, Field } from "./api.ts";
import { enumNames, integerTypes, methodNames, openEnums, typeNames, verbs } from "./choices.ts";

const plainTypes: Readonly<Record<string, string>> = {
    bool: "byte", // C#'s own would be marshalled as four bytes.
    char: "byte",
    double: "double",
    float: "float",
    int32_t: "int",
    size_t: "UIntPtr",
    uint8_t: "byte",
    uint32_t: "uint",
    uint64_t: "ulong",
    void: "void",
    sk_action_id: "uint",
    sk_action_result: "ActionResult",
    sk_status: "Status",
};

/** Words that C# keeps for itself, and that of the generated methods. */
const reserved: Readonly<Record<string, string>> = { out: "result", self: "owner" };

function wordsOf(name: string): string[] {
    return name.toLowerCase().replace(/^sk_/, "").split("_").filter(Boolean);
}

export function pascal(name: string): string {
    const words = wordsOf(name.replace(/_s$/, "_seconds").replace(/_us$/, "_microseconds"));
    return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

export function camel(name: string): string {
    return reserved[name] ?? pascal(name).replace(/^./, (first) => first.toLowerCase());
}

export function singular(name: string): string {
    return name.replace(/ices$/, "ex").replace(/s$/, "");
}

export function typeName(name: string): string {
    return plainTypes[name] ?? typeNames[name] ?? pascal(name);
}

/** The whole words with which all members start; of a lone member, the first two. */
export function prefixOf({ name, members }: Enum): string {
    const words = name.split("_").slice(0, members.length === 1 ? 2 : -1);
    while (!members.every((member) => member.name.startsWith(`${words.join("_")}_`))) {
        words.pop();
    }
    return `${words.join("_")}_`;
}

export function enumName(declared: Enum): string {
    return enumNames[declared.name] ?? pascal(prefixOf(declared));
}

export function memberName(declared: Enum, member: string): string {
    return pascal(member.slice(prefixOf(declared).length));
}

/** The enum that a field's comment starts by naming, and whether the field has a bit for each. */
export function enumOf(api: Api, field: Field): { declared: Enum; asBits: boolean } | undefined {
    const [, bits, name] = /^(?:one |(bit 1 << ))?(SK_\w+)/.exec(field.comment) ?? [];
    const declared = api.enums.find(
        (it) => prefixOf(it) === name || it.members.some((member) => member.name === name),
    );
    if (declared === undefined || openEnums.has(enumName(declared))) {
        return undefined;
    }
    return { declared, asBits: bits !== undefined };
}

/** What a value is to a user, leaving pointers aside: an integer may be an enum or a bool. */
export function friendlyType(owner: string, name: string, type: CType): string {
    if (type.base === "bool") {
        return "bool";
    }
    const chosen = integerTypes[`${owner}.${name}`] ?? integerTypes[name];
    return type.base === "uint32_t" && chosen !== undefined ? chosen : typeName(type.base);
}

/** A parameter or result as it crosses to C, which never needs marshalling. */
export function rawType(api: Api, owner: string, name: string, type: CType): string {
    if (api.isHandle(type.base) || api.isCallback(type.base)) {
        return `IntPtr${"*".repeat(type.pointers - 1)}`;
    }
    const friendly = friendlyType(owner, name, type);
    return (friendly === "bool" ? typeName(type.base) : friendly) + "*".repeat(type.pointers);
}

/** The C type of which a function is a method: a handle, or a struct for which it is named. */
export function receiverOf(api: Api, { name, parameters }: CFunction): string | undefined {
    const base = parameters[0]?.type.base ?? "";
    const isOwn = api.struct(base) !== undefined && name.startsWith(`${base}_`);
    return api.isHandle(base) || isOwn ? base : undefined;
}

/** Drops the receiver's name and puts the verb first: sk_unit_set_state is World.SetUnitState. */
export function methodName(api: Api, declared: CFunction): string {
    const receiver = receiverOf(api, declared);
    const words = wordsOf(declared.name);
    for (const word of wordsOf(receiver ?? "")) {
        if (words[0] === word) {
            words.shift();
        }
    }

    const verb = words.findIndex((word) => verbs.has(word));
    if (verb > 0) {
        words.unshift(...words.splice(verb, 1));
    } else if (verb < 0 && receiver !== undefined && !declared.name.startsWith(receiver)) {
        words.unshift("get");
    }
    return methodNames[declared.name] ?? pascal(words.join("_"));
}
