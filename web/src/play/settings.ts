// What the player has chosen. The browser remembers it.

import { clamp } from "../stage/maths";

const STORAGE_KEY = "skirmish.settings";

export const SENSITIVITY = { least: 0.2, most: 3 } as const;

export interface Settings {
    /** Empty lets the server choose. */
    name: string;
    assist: boolean;
    autoFire: boolean;
    /** Whether those two apply to a mouse as well. */
    helpsMouse: boolean;
    showsZones: boolean;
    invertsLook: boolean;
    sensitivity: number;
}

export function defaultSettings(): Settings {
    return {
        name: "",
        assist: true,
        autoFire: true,
        helpsMouse: false,
        showsZones: false,
        invertsLook: false,
        sensitivity: 1,
    };
}

/** Null on the first visit, or where the browser keeps nothing. */
export function loadSettings(): Settings | null {
    let stored: unknown;
    try {
        stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
    } catch {
        return null;
    }
    if (typeof stored !== "object" || stored === null) {
        return null;
    }

    const settings = defaultSettings();
    for (const [key, value] of Object.entries(stored)) {
        if (key in settings && typeof value === typeof settings[key as keyof Settings]) {
            Object.assign(settings, { [key]: value });
        }
    }

    const { least, most } = SENSITIVITY;
    return { ...settings, sensitivity: clamp(settings.sensitivity, least, most) };
}

export function saveSettings(settings: Settings): void {
    try {
        localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
    } catch {
        // With storage refused, they last as long as the page.
    }
}
