// Unity ignores a file without a .meta beside it in a package that it cannot write to.

import { createHash } from "node:crypto";

const importers: Readonly<Record<string, string>> = {
    asmdef: "AssemblyDefinitionImporter",
    cs: "MonoImporter",
    json: "PackageManifestImporter",
    md: "TextScriptImporter",
};

/** The GUID follows from the path, so a script that scenes may refer to must not be moved. */
export function writeMeta(path: string, isFolder: boolean): string {
    const importer = importers[path.split(".").pop() ?? ""] ?? "DefaultImporter";
    return [
        "fileFormatVersion: 2",
        `guid: ${createHash("md5").update(`skirmish/${path}`).digest("hex")}`,
        ...(isFolder ? ["folderAsset: yes"] : []),
        `${importer}:`,
        "  externalObjects: {}",
        "",
    ].join("\n");
}
