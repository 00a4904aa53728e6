// The C API, as the headers declare it.

export interface CType {
    /** Such as "float" or "sk_world". */
    base: string;
    pointers: number;
    isConst: boolean;
    /** Of an array, and else 0. */
    length: number;
}

export interface Parameter {
    name: string;
    type: CType;
}

export interface Signature {
    result: CType;
    parameters: Parameter[];
}

export interface Declaration {
    name: string;
    comment: string;
}

export interface CFunction extends Declaration, Signature {}

export interface Field extends Declaration {
    type: CType;
    /** Of a pointer to a function that is declared in place. */
    callback: Signature | undefined;
}

export interface Struct extends Declaration {
    fields: Field[];
}

export interface Constant extends Declaration {
    /** As C writes it. */
    value: string;
}

/** Enums have no names in the headers, so each goes by that of its first member. */
export interface Enum extends Declaration {
    members: Constant[];
}

export interface Header extends Declaration {
    macros: Constant[];
    enums: Enum[];
    structs: Struct[];
    /** Structs whose fields are private. */
    handles: Declaration[];
    callbacks: CFunction[];
    functions: CFunction[];
}

export class Api {
    readonly enums: Enum[];
    readonly structs: Struct[];
    readonly functions: CFunction[];

    constructor(readonly headers: Header[]) {
        this.enums = headers.flatMap((header) => header.enums);
        this.structs = headers.flatMap((header) => header.structs);
        this.functions = headers.flatMap((header) => header.functions);
    }

    struct(name: string): Struct | undefined {
        return this.structs.find((struct) => struct.name === name);
    }

    isHandle(name: string): boolean {
        return this.headers.some(({ handles }) => handles.some((it) => it.name === name));
    }

    isCallback(name: string): boolean {
        return this.headers.some(({ callbacks }) => callbacks.some((it) => it.name === name));
    }

    /** Whether a struct starts with its own size. */
    isSized(name: string): boolean {
        return this.struct(name)?.fields[0]?.name === "size";
    }

    hasDefaults(name: string): boolean {
        return this.functions.some((it) => it.name === `${name}_init`);
    }

    /** Whether any function reads such a struct. */
    goesIn(name: string): boolean {
        return this.functions.some(({ parameters }) =>
            parameters.some(({ type }) => type.base === name && type.isConst),
        );
    }
}
