// The cards that cover the match: the first launch, the settings, and bad news.

import { button, element } from "../ui/dom";
import type { Device } from "./controls/hands";
import { SENSITIVITY, type Settings } from "./settings";

const LONGEST_NAME = 20;

type Switch = {
    [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

const CONTROLS: Record<Device, [string, string][]> = {
    mouse: [
        ["W A S D", "move"],
        ["Click", "fire"],
        ["Space", "jump"],
        ["C", "crouch"],
        ["R", "reload"],
        ["Q", "weapon"],
        ["G", "gadget"],
        ["Tab", "scores"],
        ["Esc", "settings"],
    ],
    gamepad: [
        ["Sticks", "move, look"],
        ["RT", "fire"],
        ["A", "jump"],
        ["B", "crouch"],
        ["X", "reload"],
        ["Y", "weapon"],
        ["RB", "gadget"],
        ["Start", "settings"],
    ],
    touch: [
        ["Left thumb", "move"],
        ["Right thumb", "look"],
    ],
};

function switchRow(settings: Settings, key: Switch, title: string, help = ""): HTMLElement {
    const input = element("input", "switch");
    input.type = "checkbox";
    input.role = "switch";
    input.ariaLabel = title;
    input.checked = settings[key];
    input.addEventListener("change", () => {
        settings[key] = input.checked;
    });

    const words = element("span", "", element("b", "", title), element("small", "faint", help));
    return element("label", "row", words, input);
}

function nameRow(settings: Settings, help: string): HTMLElement {
    const input = element("input");
    input.type = "text";
    input.ariaLabel = "Name";
    input.maxLength = LONGEST_NAME;
    input.placeholder = "Any call sign";
    input.spellcheck = false;
    input.value = settings.name;
    input.addEventListener("input", () => {
        settings.name = input.value.trim();
    });

    const words = element("span", "", element("b", "", "Name"), element("small", "faint", help));
    return element("label", "row", words, input);
}

function sensitivityRow(settings: Settings): HTMLElement {
    const shown = element("small", "faint", `× ${settings.sensitivity.toFixed(1)}`);
    const input = element("input");
    input.type = "range";
    input.ariaLabel = "Sensitivity";
    input.min = String(SENSITIVITY.least);
    input.max = String(SENSITIVITY.most);
    input.step = "0.1";
    input.value = String(settings.sensitivity);
    input.addEventListener("input", () => {
        settings.sensitivity = input.valueAsNumber;
        shown.textContent = `× ${settings.sensitivity.toFixed(1)}`;
    });

    return element(
        "label",
        "row",
        element("span", "", element("b", "", "Sensitivity"), shown),
        input,
    );
}

function aimRows(settings: Settings): HTMLElement[] {
    return [
        switchRow(
            settings,
            "assist",
            "Aim assist",
            "Once you aim towards an enemy, the view helps you follow them. " +
                "It never snaps, and never fights your hand.",
        ),
        switchRow(
            settings,
            "autoFire",
            "Auto-fire",
            "Rest the crosshair on an enemy: its marks close, and you fire. " +
                "Red is in range, and white is out of it.",
        ),
        switchRow(
            settings,
            "helpsMouse",
            "With a mouse too",
            "Otherwise these two are for touch and gamepads alone.",
        ),
    ];
}

/** One list for each device. The style sheet shows that of the one in use. */
function controlLists(): HTMLElement[] {
    return Object.entries(CONTROLS).map(([device, controls]) =>
        element(
            "p",
            `controls for-${device}`,
            ...controls.map(([key, use]) => element("span", "", element("kbd", "", key), use)),
        ),
    );
}

/** It changes `settings` in place. */
export function settingsCard(
    settings: Settings,
    occasion: "welcome" | "settings",
    onDone: () => void,
): HTMLElement {
    const isWelcome = occasion === "welcome";
    const rows = [
        ...aimRows(settings),
        nameRow(settings, isWelcome ? "" : "A change joins the match afresh."),
    ];
    if (!isWelcome) {
        rows.push(
            sensitivityRow(settings),
            switchRow(settings, "invertsLook", "Invert up and down"),
            switchRow(settings, "showsZones", "Show aim zones", "With the hold h, and the delay."),
        );
    }

    const card = element(
        "div",
        `panel card menu ${occasion}`,
        element("h1", "", isWelcome ? "Skirmish" : "Settings"),
        element("div", "rows", ...rows),
        element(
            "footer",
            "",
            ...controlLists(),
            button(isWelcome ? "Play" : "Resume", onDone, "primary"),
        ),
    );
    card.role = "dialog";
    card.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
            onDone();
        }
    });
    return card;
}

export function noticeCard(
    title: string,
    text: string,
    action: string,
    onAction: () => void,
): HTMLElement {
    const card = element(
        "div",
        "panel card menu notice",
        element("h1", "", title),
        element("p", "", text),
        button(action, onAction, "primary"),
    );
    card.role = "alert";
    return card;
}
