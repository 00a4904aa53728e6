// The controls of a tool's card.

import { spaced } from "../panels/words";
import { button, type Child, element } from "../ui/dom";

export interface Field<Value> {
    readonly element: HTMLElement;
    value: Value;
}

export function capitalised(name: string): string {
    const words = spaced(name).replace(/^anti /, "anti-");
    return words.charAt(0).toUpperCase() + words.slice(1);
}

export function labelled(label: string, ...controls: HTMLElement[]): HTMLElement {
    for (const control of controls) {
        control.ariaLabel ??= label;
    }
    return element("div", "field", element("span", "faint", label), ...controls);
}

export function actions(...buttons: Child[]): HTMLElement {
    return element("div", "buttons", ...buttons);
}

export function toggle(label: Child, isOn: boolean, onClick: () => void): HTMLButtonElement {
    const made = button(label, onClick);
    made.ariaPressed = String(isOn);
    return made;
}

/** One of some names, as the server spells them. The first is chosen. */
export function menu(label: string, names: readonly string[]): Field<string> {
    const select = element("select");
    select.append(...names.map((name) => new Option(capitalised(name), name)));

    const field = { element: labelled(label, select), value: select.value };
    select.addEventListener("change", () => {
        field.value = select.value;
    });
    return field;
}

export function slider(
    label: string,
    [low, high]: readonly [number, number],
    value: number,
    unit = "",
): Field<number> {
    const input = element("input");
    input.type = "range";
    input.min = String(low);
    input.max = String(high);
    input.value = String(value);

    const shown = element("span", "reading");
    const field = { element: labelled(label, input), value };
    const read = (): void => {
        field.value = input.valueAsNumber;
        shown.textContent = `${input.value}${unit !== "" ? `\u00a0${unit}` : ""}`;
    };

    field.element.append(shown);
    input.addEventListener("input", read);
    read();
    return field;
}
