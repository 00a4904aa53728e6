// Building the page. Strings become text nodes, so a name can never become markup.

export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = "",
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    if (className !== "") {
        made.className = className;
    }
    made.append(...children);
    return made;
}

export function svgElement(
    tag: string,
    attributes: Record<string, string | number>,
    ...children: Child[]
): SVGElement {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, String(value));
    }
    made.append(...children);
    return made;
}

/** An icon, from a path in a square of 24. */
export function lineDrawing(path: string): SVGElement {
    const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
    return svgElement("svg", attributes, svgElement("path", { d: path }));
}

export function button(label: Child, onClick: () => void, className = ""): HTMLButtonElement {
    const made = element("button", className, label);
    made.type = "button";
    made.addEventListener("click", onClick);
    return made;
}

export function checkbox(
    label: Child,
    checked: boolean,
    onChange: (checked: boolean) => void,
): HTMLLabelElement {
    const input = element("input");
    input.type = "checkbox";
    input.checked = checked;
    input.addEventListener("change", () => onChange(input.checked));
    return element("label", "check", input, label);
}

/** Leaves the node alone when the text is the same, which spares the browser a layout. */
export function setText(node: Node, text: string): void {
    if (node.textContent !== text) {
        node.textContent = text;
    }
}

/** Runs a page, and shows what stopped it if it cannot start. */
export function startPage(start: () => Promise<void>): void {
    start().catch((failure: unknown) => {
        const cause = failure instanceof Error ? failure.message : String(failure);
        const card = element(
            "div",
            "panel card",
            element("h1", "", "Skirmish could not start"),
            element("p", "", cause),
        );
        card.setAttribute("role", "alert");
        document.body.append(element("div", "veil", card));
    });
}
