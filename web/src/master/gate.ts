// The cards that stand before the desk: for a missing or refused token, and for a lost connection.

import { button, type Child, element } from "../ui/dom";

function showCard(title: string, ...children: Child[]): HTMLElement {
    const card = element("div", "panel card gate", element("h1", "", title), ...children);
    const veil = element("div", "veil", card);
    card.setAttribute("role", "alert");
    document.body.append(veil);
    return veil;
}

/** Takes the token alone, or the whole address that holds it. */
function tokenIn(text: string): string {
    return text.trim().replace(/^.*#token=/, "");
}

/** `refusal` is the server's answer to the last token, or null if none was given. */
export function askForToken(refusal: string | null): Promise<string> {
    const input = element("input");
    input.type = "text";
    input.required = true;
    input.autocomplete = "off";
    input.spellcheck = false;
    input.placeholder = "Token, or the whole address";
    input.ariaLabel = "Token";

    const form = element("form", "", input, element("button", "primary", "Enter"));
    const veil = showCard(
        "Game master",
        refusal === null
            ? element("p", "", "This page needs the server's token.")
            : element("p", "fault", refusal),
        element(
            "p",
            "faint",
            element("code", "", "skirmish play"),
            " prints an address that ends in ",
            element("code", "", "/master#token=…"),
            " when it starts. Open that address, or paste it here.",
        ),
        form,
    );
    input.focus();

    return new Promise((resolve) => {
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            veil.remove();
            resolve(tokenIn(input.value));
        });
    });
}

export function showFarewell(text: string): void {
    document.exitPointerLock?.();
    showCard(
        "Disconnected",
        element("p", "", text),
        button("Connect again", () => location.reload(), "primary"),
    );
}
