// Keys, and the sheet that lists them.

import { row, table } from "../panels/panel.ts";
import { button, element } from "../ui/dom.ts";

export interface Shortcut {
    /** As `KeyboardEvent.key`. */
    readonly keys: readonly string[];
    readonly help: string;
    /** It is given the place in `keys` of the one that was pressed. */
    readonly run: (index: number) => void;
}

const KEY_NAMES: Record<string, string> = {
    " ": "Space",
    ArrowLeft: "←",
    ArrowRight: "→",
    Escape: "Esc",
};

/** The stage sees to these. */
const CAMERA_HELP = [
    ["Drag", "Turn the camera"],
    ["Shift and drag", "Slide the camera"],
    ["Wheel, pinch", "Zoom"],
    ["W A S D", "Move the camera"],
] as const;

/** Whether the control that has the focus has its own use for the key. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
    if (!(target instanceof Element)) {
        return false;
    }
    if (key === " ") {
        return target.matches("button, select, [type=checkbox]");
    }
    return target.closest("dialog") !== null || (key.length > 1 && target.matches("select"));
}

export function listenForShortcuts(shortcuts: readonly Shortcut[]): void {
    window.addEventListener("keydown", (event) => {
        const isModified = event.ctrlKey || event.metaKey || event.altKey;
        if (isModified || event.defaultPrevented || belongsToControl(event)) {
            return;
        }

        const key = event.key === "=" ? "+" : event.key;
        const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
        if (shortcut !== undefined) {
            event.preventDefault();
            shortcut.run(shortcut.keys.indexOf(key));
        }
    });

    // Otherwise Space would press the button that was last clicked, and not play or pause.
    window.addEventListener("click", ({ detail }) => {
        const focused = document.activeElement;
        if (detail > 0 && focused instanceof HTMLElement && focused.matches("button, input")) {
            focused.blur();
        }
    });
}

export function makeHelp(shortcuts: readonly Shortcut[]): HTMLDialogElement {
    const rows = shortcuts.map(({ keys, help }) => {
        const caps = keys.map((key) => element("kbd", "", KEY_NAMES[key] ?? key));
        return row("", element("span", "chips", ...caps), help);
    });
    rows.push(...CAMERA_HELP.map(([input, help]) => row("", input, help)));

    const close = button("Close", () => help.close(), "primary");
    const content = element("div", "sheet", table("", ["Keys", ""], rows), close);
    const help = element("dialog", "panel help", content);
    help.setAttribute("aria-label", "Keyboard shortcuts");
    return help;
}
