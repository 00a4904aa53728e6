// Lays out C#, and turns the headers' comments into its documentation.

import type { Api } from "./api.ts";
import { writtenByHand } from "./choices.ts";
import { enumName, memberName, methodName, pascal, prefixOf, typeName } from "./names.ts";

export type Lines = string[];

export function indent(lines: Lines): Lines {
    return lines.map((line) => (line === "" ? "" : `    ${line}`));
}

export function block(head: string | Lines, body: Lines): Lines {
    return [...[head].flat(), "{", ...indent(body), "}"];
}

/** Puts an empty line between those that are not empty. */
export function paragraphs(parts: Lines[]): Lines {
    return parts
        .filter((part) => part.length > 0)
        .flatMap((part, index) => (index === 0 ? part : ["", ...part]));
}

function inCSharp(api: Api, name: string): string {
    for (const declared of api.enums) {
        if (name === `${prefixOf(declared)}*`) {
            return enumName(declared);
        }
        if (declared.members.some((member) => member.name === name)) {
            return `${enumName(declared)}.${memberName(declared, name)}`;
        }
    }
    const called = api.functions.find((it) => it.name === name);
    if (called !== undefined) {
        return writtenByHand.has(name) ? name : methodName(api, called);
    }
    return name.startsWith("SK_") ? `Sk.${pascal(name)}` : typeName(name);
}

export function summary(api: Api, comment: string): Lines {
    if (comment === "") {
        return [];
    }
    const text = comment
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replace(/\bsk_\w+\*?/gi, (name) => `\`${inCSharp(api, name)}\``)
        .replace(/`([^`]+)`/g, "<c>$1</c>");

    if (text.length <= 68) {
        return [`/// <summary>${text}</summary>`];
    }
    const lines = text.match(/\S.{0,86}(?= |$)/g) ?? [];
    return ["<summary>", ...lines, "</summary>"].map((line) => `/// ${line}`);
}
