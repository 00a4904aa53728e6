// Macros and enums.

import type { Api, Constant, Enum } from "./api.ts";
import { openEnums } from "./choices.ts";
import { enumName, enumOf, memberName, pascal } from "./names.ts";
import { block, type Lines, paragraphs, summary } from "./text.ts";

function macroType(value: string): string {
    if (value.startsWith('"')) {
        return "string";
    }
    if (/\.\d*f/.test(value)) {
        return "float";
    }
    return value.endsWith("U") ? "uint" : "int";
}

export function writeMacro(api: Api, macro: Constant): Lines {
    // The plain names are left to the functions that tell of the library that is loaded.
    const name = pascal(macro.name.replace("SK_VERSION", "SK_BINDING_VERSION"));
    const value = macro.value.replace(/SK_\w+/g, pascal);
    return [...summary(api, macro.comment), `public const ${macroType(value)} ${name} = ${value};`];
}

function isFlags({ members }: Enum): boolean {
    return members.slice(0, 3).every((member, index) => Number(member.value) === 1 << index);
}

/** For a field that has a bit for each member. */
function writeBits(api: Api, declared: Enum): Lines {
    const fields = api.structs.flatMap((struct) => struct.fields);
    const uses = fields.map((field) => enumOf(api, field));
    if (!uses.some((use) => use?.asBits && use.declared === declared)) {
        return [];
    }
    const name = enumName(declared);
    return block(
        [
            `/// <summary>A set of <see cref="${name}"/>.</summary>`,
            "[Flags]",
            `public enum ${name}s : uint`,
        ],
        [
            "None = 0,",
            ...declared.members.map((it) => `${memberName(declared, it.name)} = 1 << ${it.value},`),
        ],
    );
}

export function writeEnum(api: Api, declared: Enum): Lines {
    const name = enumName(declared);
    const isOpen = openEnums.has(name);
    const members = declared.members.flatMap((member) => {
        const assignment = `${memberName(declared, member.name)} = ${member.value}`;
        const line = isOpen ? `public const uint ${assignment};` : `${assignment},`;
        return [...summary(api, member.comment), line];
    });

    const head = summary(api, declared.comment);
    if (isOpen) {
        return block([...head, `public static partial class ${name}`], members);
    }
    if (isFlags(declared)) {
        head.push("[Flags]");
        members.unshift("None = 0,");
    }
    const isSigned = declared.members.some((member) => Number(member.value) < 0);
    head.push(`public enum ${name} : ${isSigned ? "int" : "uint"}`);
    return paragraphs([block(head, members), writeBits(api, declared)]);
}
