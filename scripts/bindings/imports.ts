// The functions and callbacks as C has them.

import type { Api, CFunction, Header } from "./api.ts";
import { camel, pascal, rawType, typeName } from "./names.ts";
import { block, type Lines, paragraphs, summary } from "./text.ts";

function signature(api: Api, declared: CFunction, name: string): string {
    const parameters = declared.parameters.map(
        (it) => `${rawType(api, declared.name, it.name, it.type)} ${camel(it.name)}`,
    );
    const result = rawType(api, declared.name, "result", declared.result);
    return `${result} ${name}(${parameters.join(", ")})`;
}

function writeImport(api: Api, declared: CFunction): Lines {
    return [
        ...summary(api, declared.comment),
        `[DllImport(Library, EntryPoint = "${declared.name}", CallingConvention = Cdecl)]`,
        `public static extern ${signature(api, declared, pascal(declared.name))};`,
    ];
}

function writeDelegate(api: Api, declared: CFunction): Lines {
    return [
        ...summary(api, declared.comment),
        "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
        `public unsafe delegate ${signature(api, declared, typeName(declared.name))};`,
    ];
}

/** Those that have a name of their own, and those that are declared in a struct. */
function callbacksOf(header: Header): CFunction[] {
    const inStructs = header.structs.flatMap((struct) =>
        struct.fields.flatMap(({ name, comment, callback }) =>
            callback ? [{ name: `${struct.name}_${name}_callback`, comment, ...callback }] : [],
        ),
    );
    return [...header.callbacks, ...inStructs];
}

export function writeImports(api: Api, header: Header): Lines {
    const imports = paragraphs(header.functions.map((it) => writeImport(api, it)));
    return paragraphs([
        ...callbacksOf(header).map((it) => writeDelegate(api, it)),
        imports.length > 0 ? block("public static unsafe partial class Native", imports) : [],
    ]);
}
